import { beforeAll, expect, test } from 'vitest';
import { allRoutes } from '../../../../../portal/server/main/app.ts';
import { blankPdfs } from '../../../../support/blank-pdfs.ts';
import type { Client } from '../../../../support/client.ts';
import { bearerFor, newBearer } from '../../../../support/integrations.ts';
import { testServer } from '../../../../support/server.ts';
import { smallCatalogue } from '../../../../support/small-catalogue.ts';
import { type Entry, namesRecord, type Scene } from './entries.ts';
import { nameOf, person } from './people.ts';

const files = import.meta.glob<Entry[]>('./records/*.ts', { eager: true, import: 'default' });
const entries = Object.values(files).flat();

blankPdfs();
const server = testServer({ catalogue: smallCatalogue() });
let scene: Scene;
let otherFitter: Client;
let tables: string[];

beforeAll(async () => {
  const stranger = await person(server, ['Dealer', 'Verkoopadviseur'], server.ids.company2);
  scene = { server, owner: await server.as('adviseur'), stranger };
  otherFitter = await person(server, ['Montagepartner']);
  const all = await server.db.introspection.getTables();
  tables = all.map(({ name }) => name).filter((name) => !['sessions', 'throttles'].includes(name));
});

async function contents() {
  const rowsOf = async (name) =>
    (await server.db.selectFrom(name).selectAll().execute()).map((row) => JSON.stringify(row));
  return Object.fromEntries(await Promise.all(tables.map(async (name) => [name, (await rowsOf(name)).sort()])));
}

test('every endpoint that names a record has an entry in records/', () => {
  const listed = new Set(entries.map(({ endpoint }) => nameOf(endpoint)));
  const needed = allRoutes().flatMap(({ endpoint }) => (namesRecord(endpoint) ? nameOf(endpoint) : []));
  expect(needed.filter((name) => !listed.has(name))).toEqual([]);
});

test.each(entries.filter(({ input }) => input).map((entry) => [nameOf(entry.endpoint), entry]))(
  '%s keeps a record from other companies',
  async (_, { endpoint, input: make, status = 404, check, by }) => {
    const input = await make(scene);
    const byToken = endpoint.access === 'token';
    const stranger = byToken ? await newBearer(server, server.ids.company2) : scene.stranger;
    // A token's first use is written down.
    if (byToken) await (await stranger.fetch('/api/v1/orders')).arrayBuffer();
    const before = await contents();
    for (const client of endpoint.access === 'assembly' ? [stranger, otherFitter] : [stranger]) {
      const got = await client(endpoint, input).then(
        (answer) => ({ status: 200, answer }),
        (error) => error,
      );
      // What only a dealer may do is closed to a fitter before the record is looked at.
      expect(client === otherFitter ? [status, 403] : [status]).toContain(got.status);
      if (got.status === 200) check(got.answer);
    }
    expect(await contents()).toEqual(before);
    const owner = byToken ? await bearerFor(server, endpoint) : scene.owner;
    await (by ? await server.as(by) : owner)(endpoint, input);
  },
);
