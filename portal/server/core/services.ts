import type { EventEmitter } from 'node:events';
import type { Logger } from 'pino';
import type { ServerArea } from './area.ts';
import type { Config } from './config.ts';
import type { Db } from './db/schema.ts';
import type { FileStore } from './files/store.ts';

/** What every use case is handed. Inside `inTransaction`, `db` is that transaction. */
export interface Services {
  config: Config;
  db: Db;
  log: Logger;
  files: FileStore;
  secret: string;
  now(): Date;
  /** What the areas have registered. */
  areas: ServerArea[];
  /** Emits `outbox` when there is new work in it. */
  signals: EventEmitter;
}

/** The time as the database holds it, optionally some milliseconds from now. */
export function timestamp(services: Pick<Services, 'now'>, offsetMs = 0): string {
  return new Date(services.now().getTime() + offsetMs).toISOString();
}

export const MINUTE = 60_000;
export const HOUR = 60 * MINUTE;
export const DAY = 24 * HOUR;
