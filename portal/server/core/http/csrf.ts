import type { Context } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import type { Config } from '../config.ts';
import { newToken, sameSecret } from '../secrets.ts';
import { isSecure } from './cookies.ts';
import { HttpError } from './errors.ts';
import { requestHeader } from './headers.ts';

const COOKIE = 'XSRF-TOKEN';

export function issueCsrfToken(http: Context, config: Config): void {
  const known = getCookie(http, COOKIE);
  // Kept when present, since other tabs hold it too.
  const token = known && /^[\w-]{43}$/.test(known) ? known : newToken();
  setCookie(http, COOKIE, token, { path: '/', sameSite: 'Lax', secure: isSecure(config) });
}

/** Whether the browser says that another site started this request. Other clients say nothing. */
export function isCrossOrigin(http: Context): boolean {
  const site = requestHeader(http, 'sec-fetch-site');
  return site === 'cross-site' || site === 'same-site';
}

export function checkCsrf(http: Context): void {
  const cookie = getCookie(http, COOKIE);
  const header = requestHeader(http, 'x-xsrf-token');
  if (!cookie || !header || !sameSecret(cookie, header) || isCrossOrigin(http)) {
    throw new HttpError(419, 'De pagina is verlopen. Probeer het opnieuw.');
  }
}
