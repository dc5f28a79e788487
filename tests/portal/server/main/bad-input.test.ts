import fc from 'fast-check';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { allRoutes } from '../../../../portal/server/main/app.ts';
import { toForm } from '../../../../shared/api/client.ts';
import { skipLayout } from '../../../support/blank-pdfs.ts';
import { bearerFor } from '../../../support/integrations.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue } from '../../../support/small-catalogue.ts';
import type { Entry } from './access/entries.ts';
import { nameOf, person } from './access/people.ts';
import { inputsFor } from './inputs.ts';

const numRuns = Number(process.env.FUZZ_RUNS ?? 4);
const seed = Number(process.env.FUZZ_SEED ?? 1);

const entries = Object.values(
  import.meta.glob<Entry[]>('./access/records/*.ts', { eager: true, import: 'default' }),
).flat();
const server = testServer({ catalogue: smallCatalogue() });
const endpoints = allRoutes().map(({ endpoint }) => endpoint);

beforeAll(() => {
  // Generated settings must never make the server call anyone else.
  const real = fetch;
  vi.stubGlobal('fetch', (to, init) =>
    String(to.url ?? to).startsWith(`${server.url}/`) ? real(to, init) : Promise.reject(new TypeError('fetch failed')),
  );
});
afterAll(() => vi.unstubAllGlobals());

const inUrl = (value) => (typeof value === 'object' ? JSON.stringify(value) : String(value)).toWellFormed();

function send(client, { method, path, upload }, input) {
  const url = path.replace(/:(\w+)(\{.*\})?/g, (_, name) =>
    encodeURIComponent(inUrl(input[name] ?? 0).replace(/^\.*$/, '0')),
  );
  const given = Object.entries(input).filter(([, value]) => value !== undefined);
  if (method === 'GET')
    return client.fetch(`${url}?${new URLSearchParams(given.map(([key, value]) => [key, inUrl(value)]))}`);
  const plain = (value) => (value instanceof File ? value : inUrl(value));
  const form = () =>
    toForm(
      Object.fromEntries(given.map(([key, value]) => [key, Array.isArray(value) ? value.map(plain) : plain(value)])),
    );
  return client.fetch(url, { method, body: upload ? form() : JSON.stringify(input) });
}

/** Each endpoint starts from the same rows, whatever the last one's inputs did to accounts and settings. */
async function keepAccounts() {
  const tables = ['companies', 'users'];
  const rows = await Promise.all(tables.map((table) => server.db.selectFrom(table).selectAll().execute()));
  const settings = await server.db.selectFrom('settings').selectAll().execute();
  return async () => {
    for (const [index, table] of tables.entries()) {
      for (const { id, ...row } of rows[index])
        await server.db.updateTable(table).set(row).where('id', '=', id).execute();
    }
    await server.db.deleteFrom('settings').execute();
    await server.db.insertInto('settings').values(settings).execute();
    await server.db.deleteFrom('throttles').execute();
    await server.publish(smallCatalogue());
  };
}

let restore: () => Promise<void>;

test.each(endpoints)(
  '$method $path answers generated input without a 500',
  async (endpoint) => {
    restore ??= await keepAccounts();
    await restore();
    // A long hunt makes as many as an owner may have.
    await server.db.deleteFrom('api_tokens').execute();
    const entry = entries.find(
      (candidate) => (candidate.input || candidate.example) && nameOf(candidate.endpoint) === nameOf(endpoint),
    );
    const owner = await server.as(['admin', 'workshop'].includes(endpoint.access) ? 'beheer' : 'adviseur');
    const stranger = entry && (await person(server, ['Dealer', 'Verkoopadviseur'], server.ids.company2));
    const make = async () => (entry?.input ?? entry?.example)?.({ server, owner, stranger });
    const layOutAgain = skipLayout();
    const valid = await make().finally(layOutAgain);
    const user = entry?.by ? await server.as(entry.by) : owner;
    const client = endpoint.access === 'token' ? await bearerFor(server, endpoint) : user;
    const property = fc.asyncProperty(inputsFor(endpoint.input, valid), async (input) => {
      await server.db.deleteFrom('throttles').execute();
      const response = await send(client, endpoint, input);
      await response.arrayBuffer();
      expect(response.status).not.toBe(500);
      if (endpoint.access === 'token') expect([401, 403]).not.toContain(response.status);
    });
    await fc.assert(property, { seed, numRuns, endOnFailure: true });
  },
  90_000 + numRuns * 200,
);
