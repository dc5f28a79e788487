import { type Config, readConfig, SetupError } from '../../core/config.ts';
import { openDatabase } from '../../core/db/open.ts';
import type { Db } from '../../core/db/schema.ts';
import { createLog } from '../../core/log.ts';
import type { Services } from '../../core/services.ts';
import { openServices } from '../open-services.ts';
import type { RunningServer } from '../server.ts';

export const dataOption = { data: { type: 'string', default: 'data' } } as const;
export const portOption = { port: { type: 'string', default: process.env.PORT || '3000' } } as const;

export function readPort(text: string): number {
  if (/^\d{1,5}$/.test(text) && Number(text) <= 65_535) return Number(text);
  throw new SetupError(`--port (or PORT) must be a number from 0 to 65535, not '${text}'`);
}

/** Opens an installation for as long as `work` takes. */
export async function withServices<T>(
  options: { dataDir: string; demo?: boolean },
  work: (services: Services) => Promise<T>,
): Promise<T> {
  const services = await openServices(readConfig(process.env, options));
  try {
    return await work(services);
  } finally {
    await services.db.destroy();
  }
}

/** The database as it is, without migrating it. */
export async function withDatabase<T>(config: Config, work: (db: Db) => Promise<T>): Promise<T> {
  const db = await openDatabase(config, createLog(config));
  return work(db).finally(() => db.destroy());
}

export async function isUsed(services: Services): Promise<boolean> {
  return (await services.db.selectFrom('users').select('id').limit(1).executeTakeFirst()) !== undefined;
}

export async function runUntilSignal(server: RunningServer): Promise<number> {
  await new Promise((resolve) => process.once('SIGINT', resolve).once('SIGTERM', resolve));
  await server.stop();
  return 0;
}
