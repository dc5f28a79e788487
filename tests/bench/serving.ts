import { once } from 'node:events';
import { mkdtemp, rm } from 'node:fs/promises';
import { connect } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createUser } from '../../portal/server/accounts/create-user.ts';
import { loadCatalogue } from '../../portal/server/catalogue/load.ts';
import { readConfig } from '../../portal/server/core/config.ts';
import { openServices } from '../../portal/server/main/open-services.ts';
import { testDatabase } from '../support/database.ts';
import { draftOf } from '../support/lines.ts';
import { startLamel } from '../support/process.ts';

/** The built demo's data, on SQLite or with TEST_DATABASE_URL on PostgreSQL. `serve` runs it as in production. */
export async function usedInstallation() {
  const dataDir = await mkdtemp(join(tmpdir(), 'lamel-bench-'));
  const database = await testDatabase();
  // Behind a proxy, so that every visitor can have an address of their own under the rate limits.
  const env = { DATABASE_URL: database.url, TRUST_PROXY: '1', PUBLIC_URL: 'http://portal.example.com' };
  await (await startLamel(['demo', '--port', '0', '--data', dataDir], { DATABASE_URL: database.url })).stop();
  return {
    dataDir,
    env,
    serve: () => startLamel(['serve', '--port', '0', '--data', dataDir], env),
    async remove() {
      await database.drop();
      await rm(dataDir, { recursive: true });
    },
  };
}

/** Colleagues of the demo's dealer. It gives their e-mail addresses. */
export async function addUsers({ env, dataDir }, count: number) {
  const services = await openServices(readConfig(env, { dataDir }));
  const { company_id, password_hash } = await services.db
    .selectFrom('users')
    .selectAll()
    .where('email', '=', 'dealer@example.com')
    .executeTakeFirstOrThrow();
  const emails = Array.from({ length: count }, (_, index) => `user${index}@example.com`);
  for (const email of emails) {
    await createUser(services, {
      email,
      first_name: 'Demo',
      last_name: 'Dealer',
      roles: ['Dealer'],
      company_id,
      password_hash,
    });
  }
  await services.db.destroy();
  return emails;
}

/** Finished demo shutters, all of other sizes. */
export async function shutters(count: number) {
  const { catalogue } = await loadCatalogue(join(import.meta.dirname, '../../examples/catalogue'));
  const product = catalogue.products.find(({ slug }) => slug === 'rolluik');
  const drafts = Array.from({ length: count }, (_, index) =>
    draftOf(catalogue, { breedte: 900 + ((index * 37) % 1300), hoogte: 900 + ((index * 53) % 1100) }),
  );
  return { product, drafts };
}

export function priceRequest({ isp_code }, { answers }) {
  const data = Object.entries(answers).map(([feature_code, value]) =>
    typeof value === 'number' ? { feature_code, num_value: value } : { feature_code, option_code: value },
  );
  return { product_isp_code: isp_code, data };
}

/**
 * Sends `request()` over 16 open connections for a while, and gives the answers a second. It writes to bare sockets,
 * since `fetch` costs more than the server that it would measure.
 */
export async function hammer(url: string, request: () => string, forMs: number) {
  const start = performance.now();
  let answered = 0;
  const connection = async () => {
    const socket = connect(Number(new URL(url).port), '127.0.0.1')
      .setNoDelay()
      .setEncoding('latin1');
    let text = '';
    socket.on('data', (chunk) => {
      text += chunk;
      const head = text.indexOf('\r\n\r\n');
      if (head < 0 || text.length < head + 4 + Number(/content-length: (\d+)/i.exec(text)?.[1])) return;
      if (!text.startsWith('HTTP/1.1 200')) throw new Error(text);
      [text, answered] = ['', answered + 1];
      if (performance.now() - start < forMs) socket.write(request());
      else socket.end();
    });
    socket.write(request());
    await once(socket, 'close');
  };
  await Promise.all(Array.from({ length: 16 }, connection));
  return (answered * 1000) / (performance.now() - start);
}
