import { lookup } from 'node:dns';
import { request as plainRequest } from 'node:http';
import { request as secureRequest } from 'node:https';
import type { LookupFunction } from 'node:net';
import type { Config } from '../../core/config.ts';
import { texts } from '../texts.ts';
import { addressRefusal, urlRefusal } from './addresses.ts';

export interface Attempt {
  ok: boolean;
  outcome: string;
  status?: number;
  retryAfter?: string;
}

class Refused extends Error {}

/** The socket gets only addresses that passed, so a name cannot answer one thing to the check and another to the call. */
function checkedLookup(protocol: string, allowed: string[]): LookupFunction {
  return (hostname, options, done) =>
    lookup(hostname, { ...options, all: true }, (error, addresses) => {
      if (error) return done(error, []);
      const refusals = addresses.map(({ address }) => addressRefusal(address, protocol, allowed));
      const passed = addresses.filter((_, index) => refusals[index] === null);
      if (!passed[0]) done(new Refused(refusals[0] ?? texts.unknownHost), []);
      else if (options.all) done(null, passed);
      else done(null, passed[0].address, passed[0].family);
    });
}

function causeOf(error: NodeJS.ErrnoException): string {
  if (error instanceof Refused) return error.message;
  if (error.name === 'AbortError') return texts.timedOut;
  return error.code === 'ENOTFOUND' ? texts.unknownHost : texts.unreachable(error.code ?? error.name);
}

/** Follows no redirect, and reads nothing of the answer but its status and `Retry-After`. */
export async function post(
  { privateRanges, timeoutMs }: Config['webhooks'],
  to: string,
  headers: Record<string, string>,
  body: string,
): Promise<Attempt> {
  const refusal = urlRefusal(to, privateRanges);
  if (refusal) return { ok: false, outcome: refusal };
  const url = new URL(to);
  const request = (url.protocol === 'https:' ? secureRequest : plainRequest)(url, {
    method: 'POST',
    headers,
    agent: false,
    lookup: checkedLookup(url.protocol, privateRanges),
    signal: AbortSignal.timeout(timeoutMs),
  });
  return new Promise<Attempt>((resolve) => {
    request.on('response', ({ statusCode: status = 0, headers: { 'retry-after': retryAfter } }) =>
      resolve({ ok: status >= 200 && status < 300, outcome: texts.answered(status), status, retryAfter }),
    );
    request.on('error', (error) => resolve({ ok: false, outcome: causeOf(error) }));
    // An answer that switches protocols gives neither of those.
    request.on('close', () => resolve({ ok: false, outcome: texts.unreachable('ECONNRESET') }));
    request.end(body);
  }).finally(() => request.destroy());
}
