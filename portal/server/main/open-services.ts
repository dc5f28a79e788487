import { EventEmitter } from 'node:events';
import { mkdir } from 'node:fs/promises';
import type { Logger } from 'pino';
import { type Config, SetupError } from '../core/config.ts';
import { migrate } from '../core/db/migrate.ts';
import { openDatabase } from '../core/db/open.ts';
import type { Db } from '../core/db/schema.ts';
import { openStore } from '../core/files/store.ts';
import { createLog } from '../core/log.ts';
import { secretOf } from '../core/secrets.ts';
import type { Services } from '../core/services.ts';
import { areas } from './areas.ts';

export async function makeDataDir({ dataDir }: Config): Promise<void> {
  await mkdir(dataDir, { recursive: true, mode: 0o700 }).catch((error: Error) => {
    throw new SetupError(`Cannot use the data folder (--data): ${error.message}`);
  });
}

async function openMigrated(config: Config, log: Logger): Promise<Db> {
  const db = await openDatabase(config, log);
  try {
    await migrate(db);
  } catch (error) {
    await db.destroy();
    throw error;
  }
  if (!config.databaseUrl) return db;
  // A migration takes as long as it needs; all that follows has a deadline.
  await db.destroy();
  return openDatabase(config, log, config.timeouts.databaseMs);
}

export async function openServices(config: Config, now: () => Date = () => new Date()): Promise<Services> {
  await makeDataDir(config);
  const log = createLog(config);
  const services: Services = {
    config,
    db: await openMigrated(config, log),
    log,
    files: await openStore(config),
    secret: config.secret ?? (await secretOf(config.dataDir)),
    now,
    areas,
    catalogues: { live: null, checkedAt: 0 },
    signals: new EventEmitter(),
  };
  if (config.metricsToken)
    services.metrics = (await import('./system/metrics.ts')).createMetrics(services, config.metricsToken);
  return services;
}
