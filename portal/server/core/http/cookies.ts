import type { Context } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import type { Config } from '../config.ts';

export const isSecure = (config: Config): boolean => config.publicUrl.startsWith('https:');

/** Over HTTPS the `__Host-` prefix keeps a neighbouring subdomain from planting the cookie. */
export function readCookie(http: Context, config: Config, name: string): string | undefined {
  return isSecure(config) ? getCookie(http, name, 'host') : getCookie(http, name);
}

/** Hidden from scripts. Without `lifeMs` it ends with the browser; with 0 it is removed. */
export function writeCookie(http: Context, config: Config, name: string, value: string, lifeMs?: number): void {
  setCookie(http, name, value, {
    path: '/',
    httpOnly: true,
    sameSite: 'Lax',
    maxAge: lifeMs === undefined ? undefined : Math.floor(lifeMs / 1000),
    ...(isSecure(config) && { secure: true, prefix: 'host' }),
  });
}
