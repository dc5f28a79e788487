import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { createOrder } from '../../../../shared/api/orders/orders.ts';
import { type Client, clientOf } from '../../../support/client.ts';
import { startLamel } from '../../../support/process.ts';
import { startTestServer } from '../../../support/server.ts';
import { smallCatalogue } from '../../../support/small-catalogue.ts';

export async function scratch() {
  const dir = await mkdtemp(join(tmpdir(), 'lamel-'));
  onTestFinished(() => rm(dir, { recursive: true, force: true }));
  return dir;
}

export async function serve(dataDir: string, env = {}) {
  const running = await startLamel(['serve', '--port', '0', '--data', dataDir], env);
  onTestFinished(() => running.stop('SIGKILL'));
  return running;
}

/** A used installation, with `serve` to start real processes on it and `db` to look inside. */
export async function installation(options = {}) {
  const server = await startTestServer({ catalogue: smallCatalogue(), ...options });
  onTestFinished(() => server.stop());
  const { dataDir, databaseUrl } = server.services.config;
  const env = { DATABASE_URL: databaseUrl, ...options.env };
  return { ...server, dataDir, env, serve: (more = {}) => serve(dataDir, { ...env, ...more }) };
}

/** The same login, at another process. */
export function sameLogin(client: Client, url: string) {
  const twin = clientOf(url);
  for (const [name, value] of client.cookies) twin.cookies.set(name, value);
  return twin;
}

/** Three lines of € 492,40; `key` is the customer's name and the Idempotency-Key. */
export function order(client: Client, key: string) {
  const options = [
    { featureCode: 'breedte', value: 2000 },
    { featureCode: 'hoogte', value: 2000 },
    { featureCode: 'bediening', optionCode: 'BAND' },
  ];
  const items = ['Keuken', 'Hal', 'Zolder'].map((reference) => ({
    product_type: 'luik',
    quantity: 1,
    reference,
    options,
  }));
  return client(createOrder, { items, customer_name: key }, { idempotencyKey: key });
}
