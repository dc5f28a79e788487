import { isIP } from 'node:net';
import { resolve } from 'node:path';
import ipaddr from 'ipaddr.js';

export interface Bucket {
  /** With the bucket in its host or its path, and without a trailing slash. */
  url: string;
  region: string;
  accessKeyId: string;
  secretAccessKey: string;
}

export interface Config {
  dataDir: string;
  /** Absent: SQLite in the data folder. */
  databaseUrl?: string;
  /** Absent: files are in the data folder. */
  bucket?: Bucket;
  /** Absent: mails are kept, not sent. */
  smtpUrl?: string;
  mailFrom: string;
  /** The address in mails and snippets, without a trailing slash. Empty until a server on loopback has its port. */
  publicUrl: string;
  /** Where this process reaches itself. Empty until it listens. */
  localUrl: string;
  /** A simulated card terminal never calls MultiSafepay, whatever key a dealer has entered. */
  terminal: { simulated: boolean; timeoutMs: number };
  /** A webhook goes to public addresses, and to these ranges. */
  webhooks: { privateRanges: string[]; timeoutMs: number };
  /** How long each may stay silent, and after how long `/readyz` tells of it. */
  timeouts: { databaseMs: number; bucketMs: number; mailMs: number; noticeMs: number };
  /** Absent: there is no `/metrics`. */
  metricsToken?: string;
  /** Signs and encrypts. Absent: one is made and kept in the data folder. */
  secret?: string;
  /** How many proxies stand in front, each adding to X-Forwarded-For. */
  trustedProxies: number;
  logLevel: string;
  demo: boolean;
  /** Holds every answer against its declared shape, which is too slow outside tests. */
  checkAnswers: boolean;
}

/** A fault that an operator can mend; the command line prints its message without a stack. */
export class SetupError extends Error {}

type Environment = Record<string, string | undefined>;

function url(env: Environment, name: string, protocols: string[]): string | undefined {
  const value = env[name]?.trim();
  if (!value) return undefined;
  if (URL.canParse(value) && protocols.includes(new URL(value).protocol.slice(0, -1))) return value;
  throw new SetupError(`${name} must be a URL that starts with ${protocols.map((p) => `${p}://`).join(' or ')}`);
}

function matching(env: Environment, name: string, pattern: RegExp, expected: string): string | undefined {
  const value = env[name]?.trim();
  if (value && !pattern.test(value)) throw new SetupError(`${name} must be ${expected}`);
  return value || undefined;
}

function milliseconds(env: Environment, name: string, usualSeconds: number): number {
  const seconds = matching(
    env,
    name,
    /^(?=.*[1-9])\d{1,4}(\.\d{1,3})?$/,
    `a number of seconds, such as ${usualSeconds}`,
  );
  return Math.round(1000 * Number(seconds ?? usualSeconds));
}

function needed(env: Environment, name: string, by: string): string {
  const value = env[name]?.trim();
  if (!value) throw new SetupError(`${name} must be set, since ${by} is`);
  return value;
}

function ranges(env: Environment, name: string): string[] {
  return (env[name]?.match(/[^\s,]+/g) ?? []).map((given) => {
    const family = isIP(given.split('/')[0] ?? '');
    const range = given.includes('/') ? given : `${given}/${family === 4 ? 32 : 128}`;
    if (family && ipaddr.isValidCIDR(range)) return range;
    throw new SetupError(`${name} must be IP addresses or ranges, such as 10.0.5.0/24; ${given} is neither`);
  });
}

function readBucket(env: Environment): Bucket | undefined {
  const address = url(env, 'S3_URL', ['https', 'http']);
  if (!address) return undefined;
  return {
    url: address.replace(/\/+$/, ''),
    region: matching(env, 'S3_REGION', /^[\w-]+$/, 'a region, such as eu-central-1') ?? 'us-east-1',
    accessKeyId: needed(env, 'S3_ACCESS_KEY_ID', 'S3_URL'),
    secretAccessKey: needed(env, 'S3_SECRET_ACCESS_KEY', 'S3_URL'),
  };
}

function readPublicUrl(env: Environment): string {
  const address = url(env, 'PUBLIC_URL', ['https', 'http']);
  if (!address) return '';
  const { origin, href } = new URL(address);
  if (href !== `${origin}/`) throw new SetupError(`PUBLIC_URL must have no path: use ${origin}`);
  return origin;
}

export function readConfig(env: Environment, { dataDir, demo = false }: { dataDir: string; demo?: boolean }): Config {
  return {
    dataDir: resolve(dataDir),
    databaseUrl: url(env, 'DATABASE_URL', ['postgres', 'postgresql']),
    bucket: readBucket(env),
    smtpUrl: url(env, 'SMTP_URL', ['smtp', 'smtps']),
    mailFrom: matching(env, 'MAIL_FROM', /^[^\s@<>]+@[^\s@<>]+$/, 'an e-mail address') ?? 'portaal@example.com',
    publicUrl: readPublicUrl(env),
    localUrl: '',
    terminal: {
      simulated:
        demo ||
        matching(env, 'CARD_TERMINAL', /^(multisafepay|simulator)$/, 'multisafepay or simulator') === 'simulator',
      timeoutMs: 10_000,
    },
    webhooks: { privateRanges: ranges(env, 'WEBHOOK_PRIVATE_RANGES'), timeoutMs: 10_000 },
    timeouts: {
      databaseMs: milliseconds(env, 'DATABASE_TIMEOUT', 10),
      bucketMs: milliseconds(env, 'S3_TIMEOUT', 5),
      mailMs: milliseconds(env, 'SMTP_TIMEOUT', 20),
      noticeMs: 3000,
    },
    metricsToken: matching(env, 'METRICS_TOKEN', /^[!-~]{16,}$/, 'at least 16 characters, without spaces'),
    secret: matching(env, 'LAMEL_SECRET', /^.{32,}$/, 'at least 32 characters'),
    trustedProxies: Number(matching(env, 'TRUST_PROXY', /^\d$/, 'the number of proxies in front, such as 1') ?? 0),
    logLevel:
      matching(env, 'LOG_LEVEL', /^(debug|info|warn|error|silent)$/, 'debug, info, warn, error or silent') ??
      (demo ? 'warn' : 'info'),
    demo,
    checkAnswers: false,
  };
}
