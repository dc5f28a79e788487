import type { Context } from 'hono';
import { readCookie, writeCookie } from '../../core/http/cookies.ts';
import type { Services } from '../../core/services.ts';
import { findToken, issueToken, TOKEN_LIFE_MS } from '../tokens.ts';

/** One per user, since colleagues share a computer. */
const cookieOf = (userId: number): string => `lamel_device_${userId}`;

export async function isRememberedDevice(services: Services, http: Context, userId: number): Promise<boolean> {
  const token = readCookie(http, services.config, cookieOf(userId));
  return !!token && (await findToken(services, token, ['device']))?.user_id === userId;
}

export async function rememberDevice(tx: Services, http: Context, user: { id: number; email: string }): Promise<void> {
  if (await isRememberedDevice(tx, http, user.id)) return;
  writeCookie(http, tx.config, cookieOf(user.id), await issueToken(tx, user, 'device'), TOKEN_LIFE_MS.device);
}
