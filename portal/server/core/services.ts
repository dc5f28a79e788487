import { EventEmitter } from 'node:events';
import { mkdir } from 'node:fs/promises';
import type { Logger } from 'pino';
import type { CatalogueCache } from '../catalogue/live.ts';
import { type Config, SetupError } from './config.ts';
import { migrate } from './db/migrate.ts';
import { openDatabase } from './db/open.ts';
import { type RecentReads, recentReads } from './db/recent.ts';
import type { Db } from './db/schema.ts';
import { type FileStore, openStore } from './files/store.ts';
import { createLog } from './log.ts';
import { secretOf } from './secrets.ts';

/** What every use case is handed. Inside `inTransaction`, `db` is that transaction. */
export interface Services {
  config: Config;
  db: Db;
  recent: RecentReads;
  log: Logger;
  files: FileStore;
  secret: string;
  now(): Date;
  catalogues: CatalogueCache;
  /** Emits `outbox` when there is new work in it. */
  signals: EventEmitter;
}

export async function makeDataDir({ dataDir }: Config): Promise<void> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 }).catch((error: Error) => {
    throw new SetupError(`Cannot use the data folder (--data): ${error.message}`);
  });
}

export async function openServices(config: Config, now: () => Date = () => new Date()): Promise<Services> {
  await makeDataDir(config);
  const log = createLog(config);
  const recent = recentReads(now);
  const db = await openDatabase(config, log, recent.watch);
  try {
    await migrate(db);
  } catch (error) {
    await db.destroy();
    throw error;
  }
  return {
    config,
    db,
    recent,
    log,
    files: await openStore(config),
    secret: config.secret ?? (await secretOf(config.dataDir)),
    now,
    catalogues: { live: null, checkedAt: 0 },
    signals: new EventEmitter(),
  };
}

/** The time as the database holds it, optionally some milliseconds from now. */
export function timestamp(services: Pick<Services, 'now'>, offsetMs = 0): string {
  return new Date(services.now().getTime() + offsetMs).toISOString();
}

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
