import { expect, test } from 'vitest';
import { DAY } from '../../../../portal/server/core/services.ts';
import { TOKEN_RATE } from '../../../../portal/server/integrations/tokens/bearer.ts';
import { CONFIRM_LOGIN } from '../../../../shared/api/access.ts';
import { correctSizes } from '../../../../shared/api/closing/measuring.ts';
import { adminIntegrations, dealerIntegrations as api } from '../../../../shared/api/integrations/integrations.ts';
import * as v1 from '../../../../shared/api/integrations/v1.ts';
import { enterLead } from '../../../../shared/api/leads/leads.ts';
import { listAudit } from '../../../../shared/api/office/oversight.ts';
import { getOrder } from '../../../../shared/api/orders/orders.ts';
import { addDays, dayOf } from '../../../../shared/text/dates.ts';
import { refusal } from '../../../support/client.ts';
import { bearer, newBearer } from '../../../support/integrations.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';
import closingRecords from '../main/access/records/closing.ts';

const server = testServer({ catalogue: smallCatalogue() });
const order = (line = {}) => ({ customer_name: 'Jansen', lines: [smallLine(line)] });
const statusOf = async (call) => (await refusal(call)).status;

test('a token is shown once, stored hashed, shows its last use, and ends when revoked', async () => {
  const dealer = await server.as('dealer');
  const { id, secret } = await dealer(api.createToken, { name: 'CRM', scopes: ['leads:read'] });
  expect((await dealer(api.overview, {})).tokens).toMatchObject([{ ending: secret.slice(-4), last_used_at: null }]);
  for (const table of ['api_tokens', 'audit', 'idempotency_keys'])
    expect(JSON.stringify(await server.db.selectFrom(table).selectAll().execute())).not.toContain(secret.slice(6));

  const lead = await dealer(enterLead, { last_name: 'Jansen', phone_number: '0600000000' });
  const crm = bearer(server.url, secret);
  expect((await crm(v1.fetchLeads, {})).data).toMatchObject([{ id: lead.id }]);
  expect((await (await newBearer(server, server.ids.company2))(v1.fetchLeads, {})).data).toEqual([]);
  expect((await dealer(api.overview, {})).tokens[0].last_used_at).not.toBeNull();

  const admin = await server.as('beheer');
  expect((await admin(adminIntegrations.overview, {})).tokens).toEqual([]);
  expect(await statusOf(admin(adminIntegrations.revokeToken, { id }))).toBe(404);
  await dealer(api.revokeToken, { id });
  expect(await statusOf(crm(v1.fetchLeads, {}))).toBe(401);
});

test("nobody can give another party's scope, or make a token on an old login", async () => {
  const [dealer, admin] = [await server.as('dealer'), await server.as('beheer')];
  expect(await statusOf(dealer(api.createToken, { name: 'X', scopes: ['orders:update'] }))).toBe(422);
  expect(await statusOf(dealer(api.createToken, { name: 'X', scopes: [] }))).toBe(422);
  expect(await statusOf(admin(adminIntegrations.createToken, { name: 'X', scopes: ['leads:read'] }))).toBe(422);
  server.advance(11 * 60_000);
  expect(await statusOf(dealer(api.createToken, { name: 'X', scopes: ['leads:read'] }))).toBe(CONFIRM_LOGIN);
});

test("a token follows its company's switches, and has a rate limit", async () => {
  const client = await newBearer(server, server.ids.company2);
  const set = (changes) =>
    server.db.updateTable('companies').set(changes).where('id', '=', server.ids.company2).execute();
  await set({ leads_enabled: 0 });
  expect(await statusOf(client(v1.fetchLeads, {}))).toBe(403);
  await set({ leads_enabled: 1, active: 0 });
  expect(await statusOf(client(v1.fetchOrders, {}))).toBe(401);
  await set({ active: 1 });
  await server.db.updateTable('throttles').set({ hits: TOKEN_RATE.limit }).execute();
  expect(await statusOf(client(v1.fetchOrders, {}))).toBe(429);
  server.advance(TOKEN_RATE.windowMs);
  await client(v1.fetchOrders, {});
  await server.db.deleteFrom('throttles').execute();
});

test("a web shop orders once from a cart event's lines, at the server's price", async () => {
  const { company } = server.ids;
  const terms = { discount_basis_points: 4000, product_discounts: '{}' };
  await server.db.updateTable('companies').set(terms).where('id', '=', company).execute();
  const shop = await newBearer(server, company);
  const input = order({
    quantity: 2,
    title: 'Luik',
    unitPriceCents: 1,
    summary: [{ title: 'Breedte', value: '2000' }],
  });
  const key = { idempotencyKey: 'W-1001' };
  const placed = await Promise.all([1, 2, 3, 4].map(() => shop(v1.postOrder, input, key)));
  expect(new Set(placed.map(({ id }) => id)).size).toBe(1);
  // € 993 less 40%, without VAT, twice.
  expect(placed[0]).toMatchObject({ status: 'Nieuw', totals: { subtotal_cents: 2 * 49_240 } });
  expect((await server.mails()).some(({ subject }) => subject.includes(placed[0].number))).toBe(true);

  const renewed = await newBearer(server, company);
  expect((await renewed(v1.postOrder, input, key)).id).toBe(placed[0].id);
  expect(await statusOf(renewed(v1.postOrder, order(), key))).toBe(422);
  expect(await statusOf(renewed(v1.postOrder, { ...order(), expected_subtotal_cents: 1 }))).toBe(409);
  const tooWide = await refusal(renewed(v1.postOrder, order({ answers: { ...smallLine().answers, breedte: 9000 } })));
  expect(Object.keys(tooWide.errors)).toEqual(['lines.0']);
  const init = { method: 'POST', headers: { 'idempotency-key': '' }, body: JSON.stringify(order()) };
  expect(Object.keys((await (await renewed.fetch('/api/v1/orders', init)).json()).errors)).toEqual(['Idempotency-Key']);
  expect((await renewed(v1.fetchOrders, {})).total).toBe(1);
  expect((await (await newBearer(server, server.ids.company2))(v1.postOrder, input, key)).id).not.toBe(placed[0].id);
});

test('an ERP follows the changes by cursor or moment, and reports back', async () => {
  const erp = await newBearer(server, null);
  const [shop, other] = [await newBearer(server, server.ids.company), await newBearer(server, server.ids.company2)];
  const ids = ({ data }) => data.map(({ id }) => id);
  const { cursor } = await erp(v1.fetchOrderChanges, {});
  const [a, b] = [await shop(v1.postOrder, order()), await other(v1.postOrder, order())];
  const first = await erp(v1.fetchOrderChanges, { cursor, limit: 1 });
  const second = await erp(v1.fetchOrderChanges, { cursor: first.cursor });
  expect([ids(first), first.has_more, ids(second), second.has_more]).toEqual([[a.id], true, [b.id], false]);
  expect(ids(await other(v1.fetchOrderChanges, { cursor }))).toEqual([b.id]);

  server.advance(60_000);
  const since = new Date(server.services.now().getTime() + 3_600_000).toISOString().replace('Z', '+01:00');
  const block = { status: 'Bevestigd', order_id_isp: 'V-77', delivery_date_isp: '2031-03-01' };
  expect(await erp(v1.patchOrder, { id: a.id, ...block })).toMatchObject(block);
  expect(await (await server.as('dealer'))(getOrder, { id: a.id })).toMatchObject(block);
  expect(await statusOf(erp(v1.patchOrder, { id: a.id, status: 'Nieuw', invoice_number: 'F1' }))).toBe(409);
  expect(ids(await erp(v1.fetchOrderChanges, { since }))).toEqual([a.id]);
  expect(await statusOf(erp(v1.fetchOrderChanges, { since: '2031-02-30T00:00Z' }))).toBe(422);
  const third = await erp(v1.fetchOrderChanges, { cursor: second.cursor });
  expect(third.data).toMatchObject([{ id: a.id, invoice_number: null, ...block }]);

  // A change with a lower id that commits late still comes after the cursor.
  const late = { id: -1, order_id: b.id, company_id: b.company_id, created_at: b.created_at };
  await server.db.insertInto('order_changes').values(late).execute();
  expect(ids(await erp(v1.fetchOrderChanges, { cursor: third.cursor }))).toEqual([b.id]);
});

test('corrected sizes bring an order by again', async () => {
  const [erp, owner] = [await newBearer(server, null), await server.as('adviseur')];
  const input = await closingRecords.find(({ endpoint }) => endpoint === correctSizes).input({ server, owner });
  const { cursor } = await erp(v1.fetchOrderChanges, {});
  await owner(correctSizes, { ...input, answers: { ...smallLine().answers, breedte: 1900 } });
  const { data } = await erp(v1.fetchOrderChanges, { cursor });
  expect(data).toMatchObject([{ status: 'Wacht op inmeten', order_items: [{ answers: { breedte: 1900 } }] }]);
});

test('a token works through its last day, and the log names it', async () => {
  const dealer = await server.as('dealer');
  const today = dayOf(server.services.now());
  const create = (valid_until) => dealer(api.createToken, { name: 'Webshop', scopes: ['orders:place'], valid_until });
  expect(Object.keys((await refusal(create(addDays(today, -1)))).errors)).toEqual(['valid_until']);
  const shop = bearer(server.url, (await create(today)).secret);
  const { number } = await shop(v1.postOrder, order());
  const { data } = await (await server.as('beheer'))(listAudit, { action: 'order.placed' });
  expect(data[0]).toMatchObject({ subject: { name: number }, user_name: 'API-token ‘Webshop’' });
  const made = await (await server.as('beheer'))(listAudit, { action: 'token.created' });
  expect(made.data[0].facts.flat()).toContain('Bestellingen plaatsen');

  server.advance(2 * DAY);
  expect(await refusal(shop(v1.postOrder, order()))).toMatchObject({
    status: 401,
    message: 'Het API-token is verlopen.',
  });
});
