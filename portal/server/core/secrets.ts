import { createCipheriv, createDecipheriv, createHash, createHmac, randomBytes, timingSafeEqual } from 'node:crypto';
import { existsSync } from 'node:fs';
import { link, readFile, rename, rm, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { SetupError } from './config.ts';

export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

/** Tokens are stored as this, so a leaked database opens no door. */
export function sha256(data: string | Uint8Array): string {
  return createHash('sha256').update(data).digest('hex');
}

export function sameSecret(a: string, b: string): boolean {
  const [left, right] = [Buffer.from(a), Buffer.from(b)];
  return left.length === right.length && timingSafeEqual(left, right);
}

/** `purpose` keeps a signature for one thing from passing for another. */
export function sign(secret: string, purpose: string, text: string): string {
  return createHmac('sha256', secret).update(`${purpose}\n${text}`).digest('base64url');
}

const cipherKey = (secret: string): Buffer => createHmac('sha256', secret).update('encryption').digest();

export function encrypt(secret: string, text: string): string {
  const iv = randomBytes(12);
  const cipher = createCipheriv('aes-256-gcm', cipherKey(secret), iv);
  const body = Buffer.concat([cipher.update(text), cipher.final()]);
  return `v1.${Buffer.concat([iv, cipher.getAuthTag(), body]).toString('base64url')}`;
}

export function decrypt(secret: string, sealed: string): string {
  const bytes = Buffer.from(sealed.slice('v1.'.length), 'base64url');
  const decipher = createDecipheriv('aes-256-gcm', cipherKey(secret), bytes.subarray(0, 12));
  decipher.setAuthTag(bytes.subarray(12, 28));
  return Buffer.concat([decipher.update(bytes.subarray(28)), decipher.final()]).toString();
}

const secretFile = (dataDir: string): string => join(dataDir, 'secret');

export async function storedSecret(dataDir: string): Promise<string | undefined> {
  const file = secretFile(dataDir);
  return existsSync(file) ? (await readFile(file, 'utf8')).trim() : undefined;
}

export function storeSecret(dataDir: string, secret: string): Promise<void> {
  return writeFile(secretFile(dataDir), secret, { mode: 0o600, flush: true });
}

/** The installation's secret, made on first use. */
export async function secretOf(dataDir: string): Promise<string> {
  const file = secretFile(dataDir);
  if (!existsSync(file)) {
    // A link appears whole or not at all, also when two processes start at once.
    const draft = `${file}.${randomBytes(8).toString('hex')}`;
    await writeFile(draft, newToken(), { mode: 0o600, flush: true });
    await link(draft, file)
      .catch((error: NodeJS.ErrnoException) => (error.code === 'EEXIST' ? undefined : rename(draft, file)))
      .finally(() => rm(draft, { force: true }));
  }
  const secret = await storedSecret(dataDir);
  if (!secret) throw new SetupError(`${file} is empty. Put it back from a backup, or set LAMEL_SECRET.`);
  return secret;
}
