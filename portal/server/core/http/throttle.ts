import type { HttpBindings } from '@hono/node-server';
import type { Context } from 'hono';
import ipaddr from 'ipaddr.js';
import { sql } from 'kysely';
import type { Config } from '../config.ts';
import { sha256 } from '../secrets.ts';
import { type Services, timestamp } from '../services.ts';
import { tooMany } from './errors.ts';
import { requestHeader } from './headers.ts';

export interface Rate {
  limit: number;
  windowMs: number;
}

/** X-Forwarded-For counts only as far as our own proxies wrote it. */
export function exactAddress(http: Context, config: Config): string {
  const direct = (http.env as Partial<HttpBindings> | undefined)?.incoming?.socket.remoteAddress ?? 'unknown';
  if (!config.trustedProxies) return direct;
  const forwarded = requestHeader(http, 'x-forwarded-for')?.split(',').at(-config.trustedProxies)?.trim();
  // Some proxies add the port.
  return forwarded?.replace(/^\[(.*)\](?::\d+)?$|^([\d.]+):\d+$/, '$1$2') || direct;
}

/** What a rate limit counts by. One IPv6 household has a whole /64 to pick addresses from. */
export function clientAddress(http: Context, config: Config): string {
  const address = exactAddress(http, config);
  if (!address.includes(':') || !ipaddr.isValid(address)) return address;
  const parsed = ipaddr.process(address);
  return parsed instanceof ipaddr.IPv6 ? parsed.parts.slice(0, 4).join(':') : parsed.toString();
}

/** Counts an attempt in the database, so across processes. Call it outside a transaction: a rollback would forget it. */
export async function throttle(services: Services, key: string, { limit, windowMs }: Rate): Promise<void> {
  const resets_at = timestamp(services, windowMs);
  const expired = sql`throttles.resets_at <= ${timestamp(services)}`;
  const row = await services.db
    .insertInto('throttles')
    .values({ id: sha256(key), hits: 1, resets_at })
    .onConflict((conflict) =>
      conflict.column('id').doUpdateSet({
        hits: sql`case when ${expired} then 1 else throttles.hits + 1 end`,
        resets_at: sql`case when ${expired} then ${resets_at} else throttles.resets_at end`,
      }),
    )
    .returningAll()
    .executeTakeFirstOrThrow();
  if (row.hits > limit) throw tooMany(Date.parse(row.resets_at) - services.now().getTime());
}

export async function clearThrottle(services: Services, key: string): Promise<void> {
  await services.db.deleteFrom('throttles').where('id', '=', sha256(key)).execute();
}

/** Takes one attempt back, for a count of failures only. Counting first holds against attempts that come at once. */
export async function refundThrottle(services: Services, key: string): Promise<void> {
  await services.db
    .updateTable('throttles')
    .set((eb) => ({ hits: eb('hits', '-', 1) }))
    .where('id', '=', sha256(key))
    .execute();
}

/** The same per process and in memory, for calls so cheap that a write would cost more than the call. */
export function memoryThrottle({ limit, windowMs }: Rate): (services: Services, key: string) => void {
  const windows = new WeakMap<Config, { endsAt: number; hits: Map<string, number> }>();
  return (services, key) => {
    const now = services.now().getTime();
    let window = windows.get(services.config);
    if (!window || window.endsAt <= now) {
      window = { endsAt: now + windowMs, hits: new Map() };
      windows.set(services.config, window);
    }
    const hits = (window.hits.get(key) ?? 0) + 1;
    window.hits.set(key, hits);
    if (hits > limit) throw tooMany(window.endsAt - now);
  };
}
