import { beforeAll, expect, test } from 'vitest';
import { allRoutes } from '../../../../../portal/server/main/app.ts';
import type { Client } from '../../../../support/client.ts';
import { bearer, newBearer } from '../../../../support/integrations.ts';
import { testServer } from '../../../../support/server.ts';
import { smallCatalogue } from '../../../../support/small-catalogue.ts';
import { changeSession, nameOf, person } from './people.ts';

const ADVISERS = ['adviser', 'impersonated adviser'];
const DEALERS = ['dealer', 'Premium Dealer', 'other company', ...ADVISERS];
const SELLERS = [...DEALERS, 'adviser without leads and quotes'];
const KNOWN = [...SELLERS, 'fitter', 'admin', 'dealer without company'];

/** Who gets in. Written out apart from the server's own table, so that a change to either shows. */
const ADMITTED = {
  account: [...KNOWN, 'workshop', 'unknown role'],
  content: KNOWN,
  ordering: SELLERS,
  leads: DEALERS,
  quotes: DEALERS,
  customers: DEALERS,
  newQuote: ADVISERS,
  kiosk: [...ADVISERS, 'adviser without leads and quotes'],
  assembly: [...SELLERS, 'fitter'],
  workshop: ['workshop', 'admin'],
  admin: ['admin'],
  // A cookie is no API token.
  token: [],
};
/** All of the back office that is not for a Beheerder alone. */
const WORKSHOP = [
  'GET /api/admin/cut-list',
  'GET /api/admin/labels',
  'GET /api/admin/orders/:id/deliveries/:number',
  'GET /api/admin/orders/:id/pieces',
  'GET /api/admin/orders/:id/work',
  'GET /api/admin/production-sheets',
  'GET /api/admin/workshop',
  'POST /api/admin/orders/:id/deliveries',
  'POST /api/admin/scans',
];
/** Where a handler refuses more than its rule does. */
const NARROWER = { 'GET /api/customer/:id': DEALERS };
const UNGUARDED = ['public', 'open'];
const LOGGED_OUT = ['nobody', 'expired login', 'awaiting 2FA', 'deactivated user', 'deactivated company'];

const server = testServer({ catalogue: smallCatalogue() });
const endpoints = allRoutes().map(({ endpoint }) => endpoint);
let people: Record<string, Client>;

beforeAll(async () => {
  const { db, ids } = server;
  const company = async (values) => {
    const row = { name: 'Proef', search: '', created_at: '2026-01-01T00:00:00.000Z', ...values };
    return (await db.insertInto('companies').values(row).returning('id').executeTakeFirstOrThrow()).id;
  };
  const inSession = async (who, changes) => {
    const client = await server.as(who);
    await changeSession(server, client, changes);
    return client;
  };
  const closed = await company({});
  people = {
    dealer: await server.as('dealer'),
    adviser: await server.as('adviseur'),
    fitter: await server.as('monteur'),
    admin: await server.as('beheer'),
    'other company': await server.as('dealer2'),
    'Premium Dealer': await person(server, ['Premium Dealer'], ids.company),
    workshop: await person(server, ['Werkplaats']),
    'unknown role': await person(server, ['Stagiair'], ids.company),
    'dealer without company': await person(server, ['Dealer']),
    'adviser without leads and quotes': await person(
      server,
      ['Verkoopadviseur'],
      await company({ leads_enabled: 0, quotes_enabled: 0 }),
    ),
    'impersonated adviser': await inSession('adviseur', { impersonator_id: ids.users.beheer }),
    kiosk: await inSession('adviseur', { kiosk: 1 }),
    nobody: await server.visitor(),
    'expired login': await inSession('beheer', { expires_at: '2020-01-01T00:00:00.000Z' }),
    'awaiting 2FA': await inSession('beheer', { stage: 'two_factor' }),
    'deactivated user': await person(server, ['Beheerder', 'Vertrokken']),
    'deactivated company': await person(server, ['Verkoopadviseur'], closed),
  };
  await db.updateTable('users').set({ active: 0 }).where('roles', 'like', '%Vertrokken%').execute();
  await db.updateTable('companies').set({ active: 0 }).where('id', '=', closed).execute();
});

/** A change is sent with a broken body, so that whoever gets in is stopped with a 400 before anything happens. */
async function outcome(client: Client, { method, path }, headers = {}) {
  const url = path.replace(/:\w+(\{.*\})?/g, '999999');
  const response = await client.fetch(url, { method, headers, body: method === 'GET' ? undefined : '{' });
  await response.arrayBuffer();
  return [401, 403, 419].includes(response.status) || response.status >= 500 ? response.status : 'admitted';
}

function expected(who: string, endpoint) {
  const { access, inKiosk } = endpoint;
  if (access === 'token' || LOGGED_OUT.includes(who)) return 401;
  if (who === 'kiosk') return inKiosk && ADMITTED[access].includes('adviser') ? 'admitted' : 403;
  return (NARROWER[nameOf(endpoint)] ?? ADMITTED[access]).includes(who) ? 'admitted' : 403;
}

test('every endpoint declares a known access rule, once', () => {
  const known = [...Object.keys(ADMITTED), ...UNGUARDED];
  expect(endpoints.filter(({ access }) => !known.includes(access)).map(nameOf)).toEqual([]);
  const names = endpoints.map(nameOf);
  expect(names.filter((name, place) => names.indexOf(name) !== place)).toEqual([]);
  const backOffice = endpoints.filter(({ path }) => path.startsWith('/api/admin/'));
  const others = backOffice.filter(({ access }) => access !== 'admin');
  expect(others.map((one) => `${one.access}: ${nameOf(one)}`).sort()).toEqual(
    WORKSHOP.map((name) => `workshop: ${name}`),
  );
});

test.each(endpoints.filter(({ access }) => access in ADMITTED))('$method $path is for $access', async (endpoint) => {
  const everyone = Object.keys(people);
  const got = await Promise.all(everyone.map(async (who) => `${who}: ${await outcome(people[who], endpoint)}`));
  expect(got).toEqual(everyone.map((who) => `${who}: ${expected(who, endpoint)}`));
  const [insider] = ADMITTED[endpoint.access];
  if (insider && endpoint.method !== 'GET')
    expect(await outcome(people[insider], endpoint, { 'x-xsrf-token': 'other' })).toBe(419);
});

/** Written out apart from the declarations, like `ADMITTED`. */
const SCOPE_OPENS = {
  'orders:read': ['GET /api/v1/order-changes', 'GET /api/v1/orders', 'GET /api/v1/orders/:id'],
  'orders:update': ['PATCH /api/v1/orders/:id'],
  'orders:place': ['POST /api/v1/orders'],
  'leads:read': ['GET /api/v1/leads', 'GET /api/v1/leads/:id'],
};

test.each(Object.entries(SCOPE_OPENS))('a token for %s opens its own endpoints, and no other', async (scope, own) => {
  const client = await newBearer(server, scope === 'orders:update' ? null : server.ids.company, [scope]);
  const guarded = endpoints.filter(({ access }) => access in ADMITTED);
  const got = await Promise.all(guarded.map(async (one) => [nameOf(one), await outcome(client, one)]));
  const refused = ({ access }) => (access === 'token' ? 403 : 401);
  expect(got).toEqual(guarded.map((one) => [nameOf(one), own.includes(nameOf(one)) ? 'admitted' : refused(one)]));
  for (const one of guarded.filter(({ access }) => access === 'token'))
    expect(await outcome(bearer(server.url, 'lamel_onbekend'), one)).toBe(401);
});

test.each(endpoints.filter(({ access }) => UNGUARDED.includes(access)))(
  '$method $path is $access, and answers a stranger without a fault',
  async (endpoint) => {
    expect(['admitted', 401, 403]).toContain(await outcome(people.nobody, endpoint));
    if (endpoint.access === 'open') return;
    expect(await outcome(people.kiosk, endpoint)).toBe(endpoint.inKiosk ? 'admitted' : 403);
    if (endpoint.method !== 'GET')
      expect(await outcome(people.nobody, endpoint, { 'x-xsrf-token': 'other' })).toBe(419);
  },
);
