import { cp, mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { serve } from '@hono/node-server';
import { hashSync } from '@node-rs/argon2';
import { sql } from 'kysely';
import { afterAll, beforeAll } from 'vitest';
import { loadCatalogue } from '../../portal/server/catalogue/load.ts';
import { publishCatalogue } from '../../portal/server/catalogue/publish.ts';
import { readConfig } from '../../portal/server/core/config.ts';
import { fromJson } from '../../portal/server/core/db/values.ts';
import type { Mail } from '../../portal/server/core/mail/send-mail.ts';
import { drainOutbox } from '../../portal/server/core/outbox/outbox.ts';
import { DEMO_PASSWORD, fillAccounts } from '../../portal/server/demo/accounts.ts';
import { fillDemo } from '../../portal/server/demo/fill.ts';
import { createApp } from '../../portal/server/main/app.ts';
import { areas } from '../../portal/server/main/areas.ts';
import { openServices } from '../../portal/server/main/open-services.ts';
import type { Catalogue } from '../../shared/pricing/catalogue.ts';
import { loggedIn, visitor } from './client.ts';
import { testDatabase } from './database.ts';
import { SIMULATED } from './process.ts';

/** A hash names its own cost, so logging in as a demo account takes the real path at a thousandth of the work. */
const QUICK_HASH = hashSync(DEMO_PASSWORD, { memoryCost: 32, timeCost: 1 });

let loading: Promise<Catalogue>;

/** A copy that the test may change. */
export async function demoCatalogue() {
  loading ??= loadCatalogue(join(import.meta.dirname, '../../examples/catalogue')).then(({ catalogue }) => catalogue);
  return structuredClone(await loading);
}

interface Options {
  /** The demo catalogue unless given. */
  catalogue?: Catalogue;
  /** All the demo's data, not only its accounts. */
  demo?: boolean;
  env?: Record<string, string>;
}

/** A data folder and a database of a test's own, both without data. The template is a database's name, or a folder. */
export async function emptyPlace(template?: string) {
  const place = { dataDir: await mkdtemp(join(tmpdir(), 'lamel-')), database: await testDatabase(template) };
  if (template && !place.database.url) await cp(template, place.dataDir, { recursive: true });
  return place;
}

/** The real server on what that place holds. Nothing runs in the background: call `drain` or `runJob`. */
export async function openTestServer({ dataDir, database }, { demo = false, env = {}, now = Date.now } = {}) {
  const config = readConfig(
    { LOG_LEVEL: 'error', DATABASE_URL: database.url, ...env, ...SIMULATED },
    { dataDir, demo },
  );
  let aheadMs = 0;
  const services = await openServices({ ...config, checkAnswers: true }, () => new Date(now() + aheadMs));
  // Only a test that kills a process of its own needs a commit to reach the disk.
  if (!database.url) await sql`pragma synchronous = off`.execute(services.db);
  const http = serve({
    fetch: createApp(services).fetch,
    port: 0,
    hostname: '127.0.0.1',
    // As in production, unless a page in this process needs its own.
    overrideGlobalObjects: !('happyDOM' in globalThis),
  });
  // As in production. At Node's 5 s, a test that computes for a while sends its next call on a closed socket.
  http.keepAliveTimeout = 130_000;
  await new Promise((resolve) => http.once('listening', resolve));
  const url = `http://127.0.0.1:${http.address().port}`;
  services.config.publicUrl ||= url;
  services.config.localUrl = url;
  const drain = () =>
    drainOutbox(
      services,
      areas.flatMap((area) => area.tasks ?? []),
    );

  return {
    url,
    services,
    db: services.db,
    as: (who: string, password?: string) => loggedIn(url, who, password),
    visitor: () => visitor(url),
    publish: (next: Catalogue) => publishCatalogue(services, null, next),
    /** Moves the server's clock. */
    advance(ms: number) {
      aheadMs += ms;
    },
    drain,
    runJob: (name: string) =>
      areas
        .flatMap((area) => area.routines ?? [])
        .find((job) => job.name === name)
        .run(services),
    /** The mails kept so far, oldest first; for a server without SMTP_URL. */
    async mails() {
      await drain();
      const rows = await services.db
        .selectFrom('outbox')
        .select('payload')
        .where('kind', '=', 'mail')
        .orderBy('id')
        .execute();
      return rows.map(({ payload }) => fromJson(payload) as Mail);
    },
    async stop() {
      http.closeAllConnections();
      await new Promise((resolve) => http.close(resolve));
      await services.db.destroy();
      await database.drop();
      await rm(dataDir, { recursive: true, force: true });
    },
  };
}

/** A new installation with the demo accounts. */
export async function startTestServer({ catalogue, demo = false, env = {} }: Options = {}) {
  const server = await openTestServer(await emptyPlace(process.env.TEST_TEMPLATE), { demo, env });
  await server.publish(catalogue ?? (await demoCatalogue()));
  const ids = await (demo ? fillDemo : fillAccounts)(server.services);
  await server.db
    .updateTable('users')
    .set({ password_hash: QUICK_HASH })
    .where('id', 'in', Object.values(ids.users))
    .execute();
  return { ...server, ids };
}

export type TestServer = Awaited<ReturnType<typeof startTestServer>>;

/** One server for the tests of a file or `describe`. */
export function testServer(options?: Options) {
  const server = {} as TestServer;
  beforeAll(async () => void Object.assign(server, await startTestServer(options)));
  afterAll(() => server.stop?.());
  return server;
}
