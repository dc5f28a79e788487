import type { Context } from 'hono';
import { readCookie, writeCookie } from '../core/http/cookies.ts';
import { invalid } from '../core/http/errors.ts';
import { clearThrottle, clientAddress, refundThrottle, throttle } from '../core/http/throttle.ts';
import { newToken, sameSecret, sign } from '../core/secrets.ts';
import { DAY, MINUTE, type Services } from '../core/services.ts';
import { isPassword } from './passwords.ts';
import { texts } from './texts.ts';
import { findUser, type StoredUser } from './users.ts';

const PER_ACCOUNT = { limit: 10, windowMs: 15 * MINUTE };
const PER_NETWORK = { limit: 100, windowMs: 15 * MINUTE };
const COOKIE = 'lamel_browser';
const KNOWN_MS = 365 * DAY;
/** Colleagues share the showroom's computer. */
const ACCOUNTS_PER_BROWSER = 5;

const marksOf = (services: Services, http: Context): string[] =>
  readCookie(http, services.config, COOKIE)?.split('~').slice(0, ACCOUNTS_PER_BROWSER) ?? [];

const markFor = (services: Services, email: string, nonce: string): string =>
  `${nonce}.${sign(services.secret, 'browser', `${nonce} ${email}`)}`;

function knownMark(services: Services, http: Context, email: string): string | undefined {
  return marksOf(services, http).find((mark) => sameSecret(mark, markFor(services, email, mark.split('.')[0] ?? '')));
}

/** Notes that this browser has proved to be this account's. */
export function markBrowser(services: Services, http: Context, email: string): void {
  const mark = knownMark(services, http, email) ?? markFor(services, email, newToken());
  const marks = [...new Set([mark, ...marksOf(services, http)])].slice(0, ACCOUNTS_PER_BROWSER);
  writeCookie(http, services.config, COOKIE, marks.join('~'), KNOWN_MS);
}

/**
 * The user with this password, or a 422 at `password` that is the same whatever was wrong. Call it outside a transaction.
 * Failures count per network, and a browser that has logged in before has its own count: nobody locks another out.
 */
export async function checkPassword(
  services: Services,
  http: Context,
  email: string,
  password: string,
  refusal = invalid('password', texts.wrongLogin),
): Promise<StoredUser> {
  const mark = knownMark(services, http, email);
  const network = `logins ${clientAddress(http, services.config)}`;
  const account = `${mark ?? network} ${email}`;
  await throttle(services, account, PER_ACCOUNT);
  if (!mark) await throttle(services, network, PER_NETWORK);
  const user = await findUser(services, { email });
  if (!(await isPassword(user?.password_hash, password)) || !user?.admitted) {
    services.log.info({ user: user?.id, address: clientAddress(http, services.config) }, 'password refused');
    throw refusal;
  }
  await clearThrottle(services, account);
  if (!mark) await refundThrottle(services, network);
  return user;
}
