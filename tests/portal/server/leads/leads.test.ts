import { beforeAll, expect, test } from 'vitest';
import { addCartLines } from '../../../../shared/api/cart/cart.ts';
import * as api from '../../../../shared/api/leads/leads.ts';
import { countOpenLeads } from '../../../../shared/api/leads/open-count.ts';
import { createOrder } from '../../../../shared/api/orders/orders.ts';
import { createQuoteFromLead, updateQuote } from '../../../../shared/api/quotes/quotes.ts';
import { type Client, refusal } from '../../../support/client.ts';
import { acceptedQuote } from '../../../support/closing.ts';
import { toOrderItem } from '../../../support/order-items.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';

const server = testServer({ catalogue: smallCatalogue() });
let dealer: Client;
beforeAll(async () => {
  dealer = await server.as('adviseur');
});

const enter = (fields = {}, options?) =>
  dealer(api.enterLead, { last_name: 'Proef', email: 'proef@example.com', ...fields }, options);
const names = async (query) => (await dealer(api.listLeads, query)).data.map(({ last_name }) => last_name);
const open = async () => (await dealer(countOpenLeads, {})).count;

test('the list is searched as people type, sorted as in a phone book, and kept per company', async () => {
  await enter({ last_name: 'Eck', first_name: 'Daniëlle', phone_number: '06-12 34 56 78', postcode: '3811ab' });
  await enter({ last_name: 'de Vries', company: '50% a+b' });
  const { id } = await enter({ last_name: 'Dam', place: 'Épe' });
  await dealer(api.setLeadStatus, { id, status: 'Afgewezen' });

  expect(await names({})).toEqual(['Dam', 'de Vries', 'Eck']);
  expect(await names({ sort_by: 'last_name', sort_direction: 'desc' })).toEqual(['Eck', 'de Vries', 'Dam']);
  for (const search of ['danielle eck', '0612345678', '3811AB', '#1']) expect(await names({ search })).toEqual(['Eck']);
  for (const search of ['50%', 'a+b']) expect(await names({ search })).toEqual(['de Vries']);
  expect(await names({ search: '_' })).toEqual([]);
  expect(await names({ status: 'Afgewezen', search: 'epe' })).toEqual(['Dam']);
  expect(await dealer(api.listLeads, { per_page: 2 })).toMatchObject({ total: 3, last_page: 2 });
  expect(await open()).toBe(2);

  const other = await server.as('dealer2');
  expect([(await other(api.listLeads, {})).total, (await other(countOpenLeads, {})).count]).toEqual([0, 0]);
  expect((await other(api.enterLead, { last_name: 'Zuid', email: 'zuid@example.com' })).number).toBe(1);
});

test('a lead entered by hand needs a way to reach it, is made once, and mails no one', async () => {
  expect((await refusal(enter({ email: '' }))).errors).toHaveProperty('phone_number');
  const first = await enter({ source: 'whatsapp' }, { idempotencyKey: 'one' });
  expect(await enter({ source: 'whatsapp' }, { idempotencyKey: 'one' })).toEqual(first);
  expect(await dealer(api.getLead, first)).toMatchObject({ source: 'whatsapp', consent_at: null, order_items: [] });
  expect((await refusal(dealer(api.getLeadPdf, first))).status).toBe(404);
  expect(await server.mails()).toEqual([]);
});

test('an update changes only what it names, also when it is the whole lead as it was read', async () => {
  const { id } = await enter({ country: 'BE', postcode: '2000', comment: 'Bel terug' });
  const lead = await dealer(api.updateLead, { id, note: 'Gebeld' });
  expect(lead).toMatchObject({ note: 'Gebeld', comment: 'Bel terug', country_code: 'BE', zipcode: '2000' });
  const edited = { ...lead, zipcode: '9000', customer: { ...lead.customer, last_name: 'Peeters' } };
  expect((await dealer(api.updateLead, edited)).customer).toEqual({
    ...lead.customer,
    postcode: '9000',
    last_name: 'Peeters',
  });
  expect(await names({ search: 'peeters' })).toEqual(['Peeters']);
  expect((await refusal(dealer(api.updateLead, { id, email: 'half@' }))).errors).toHaveProperty('email');
  expect((await refusal(dealer(api.setLeadStatus, { id, status: 'Gewonnen' }))).status).toBe(422);
});

test('an order or a quote picks a lead up, and the lead names both', async () => {
  const { id } = await enter();
  const before = await open();
  const { lines } = await dealer(addCartLines, { lines: [smallLine()] });
  const order = await dealer(createOrder, { items: lines.map(toOrderItem), customer_name: 'Proef' });
  expect(await dealer(api.assignLead, { lead_id: id, order_id: order.id })).toEqual({ status: 'succes', id });
  expect(await dealer(api.getLead, { id })).toMatchObject({ status: 'In behandeling', orders: [order] });
  expect(await open()).toBe(before - 1);

  const quote = await dealer(createQuoteFromLead, { lead: id });
  await dealer(api.assignLead, { lead_id: id, order_id: order.id });
  expect(await dealer(api.getLead, { id })).toMatchObject({
    status: 'Offerte',
    quotation_id: quote.id,
    related_order_ids: [quote.id],
  });

  const foreign = await (await server.as('dealer2'))(api.enterLead, { last_name: 'Zuid', email: 'zuid@example.com' });
  expect((await refusal(dealer(api.assignLead, { lead_id: foreign.id, order_id: order.id }))).status).toBe(404);
});

test('a lead that was linked by mistake is as it was once that is corrected', async () => {
  const [wrong, declined, right] = [await enter(), await enter(), await enter()];
  await dealer(api.setLeadStatus, { id: declined.id, status: 'Afgewezen' });
  const statuses = () =>
    Promise.all([wrong, declined, right].map(async (lead) => (await dealer(api.getLead, lead)).status));
  const { id, order_id } = await acceptedQuote(dealer, { lead_value: wrong.id });
  expect(await statuses()).toEqual(['Offerte', 'Afgewezen', 'Niet opgepakt']);
  await dealer(updateQuote, { id, lead_value: declined.id });
  await dealer(updateQuote, { id, lead_value: right.id });
  expect(await statuses()).toEqual(['Niet opgepakt', 'Afgewezen', 'Offerte']);
  expect((await dealer(api.getLead, right)).orders).toMatchObject([{ id: order_id }]);

  await dealer(api.assignLead, { lead_id: wrong.id, order_id });
  expect(await statuses()).toEqual(['In behandeling', 'Afgewezen', 'Offerte']);
  await dealer(api.assignLead, { lead_id: right.id, order_id });
  expect(await statuses()).toEqual(['Niet opgepakt', 'Afgewezen', 'Offerte']);

  // What someone chose since then stays.
  await dealer(api.setLeadStatus, { id: right.id, status: 'Afgewezen' });
  await dealer(updateQuote, { id, lead_value: null });
  expect((await statuses())[2]).toBe('Afgewezen');
});
