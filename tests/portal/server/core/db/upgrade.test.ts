import { expect, test } from 'vitest';
import { searched } from '../../../../../portal/server/core/db/list.ts';
import { releasedDatabase } from '../../../../support/released-database.ts';

test('old records are found however a number was typed', async () => {
  const { db, add, upgrade } = await releasedDatabase();
  const person = { phone_number: '+31 6 00 11 22 33', postcode: '3811 AB' };
  const company = await add('companies', person);
  const user = await add('users', { email: 'an@example.com', phone_number: person.phone_number });
  const customer_id = await add('customers', { ...person, last_name: 'Şahin' });
  const quote_id = await add('quotes', { customer_id, number: '2026-0010' });
  await add('quote_lines', { id: 'a', quote_id, line: JSON.stringify({ title: 'Luik', reference: 'Zolder' }) });
  const order = await add('orders', { search: 'bel 06-00 11 22 33', delivery_address: JSON.stringify(person) });
  for (let n = 0; n < 250; n++) await add('leads', { search: `isp-${n}` });
  await upgrade();

  const find = async (table, words, column = 'search') =>
    (await searched(db.selectFrom(table).select('id'), words, { search: [column] }).execute()).map(({ id }) => id);
  expect(await find('customers', 'sahin 0600112233 3811ab')).toEqual([customer_id]);
  expect(await find('quotes', '0600112233 3811ab sahin zolder 2026-0010')).toEqual([quote_id]);
  expect(await find('orders', '+31600112233 3811AB')).toEqual([order]);
  expect(await find('companies', '0600112233 3811ab', 'contact_search')).toEqual([company]);
  expect(await find('users', '0600112233', 'contact_search')).toEqual([user]);
  expect(await find('leads', 'ISP249')).toEqual([250]);
});

test('a delivered order gets back the points that its status text took', async () => {
  const { add, all, upgrade } = await releasedDatabase();
  let balance = 0;
  for (const [status, booked] of [
    ['Geleverd', [49, -49]],
    ['Geannuleerd', [20, -20]],
    ['Gefactureerd', [7, -7, 7]],
  ]) {
    const order_id = await add('orders', { number: status, status });
    for (const points of booked) {
      balance += points;
      await add('point_entries', { order_id, points, balance });
    }
  }
  await upgrade();
  expect((await all('point_entries')).slice(7)).toMatchObject([{ order_id: 1, points: 49, balance: 56 }]);
});

test('a lead learns what it was before its quote, and a failed mail which quote it is for', async () => {
  const { add, all, upgrade } = await releasedDatabase();
  const lead_id = await add('leads', { status: 'Offerte' });
  await add('leads', { status: 'Offerte' });
  await add('quotes', { lead_id, status: 'Verstuurd', revision: 2 });
  await add('audit', { action: 'lead.status_changed', subject_id: lead_id, details: '{"from":"Niet opgepakt"}' });
  for (const revision of [1, 2]) {
    const payload = JSON.stringify({ blocks: [{ url: `https://example.com/uw-offerte/1-${revision}-abc` }] });
    await add('outbox', { kind: 'mail', status: 'failed', payload });
  }
  await upgrade();
  expect(await all('leads')).toMatchObject([{ own_status: 'Niet opgepakt' }, { own_status: null }]);
  expect(await all('outbox')).toMatchObject([{ path: null }, { path: '/offerte/1', company_id: 1 }]);
});

test('measuring errors are read from the log, each with its own words', async () => {
  const { add, all, upgrade } = await releasedDatabase();
  const at = (minute, ms = '000') => `2026-05-01T10:0${minute}:00.${ms}Z`;
  async function job(status, misfits, events) {
    const order_id = await add('orders', { number: status + misfits });
    const id = await add('assembly_orders', { order_id, status, misfits: JSON.stringify(misfits) });
    for (const [minute, [action, details, text]] of events.entries()) {
      if (text) await add('assembly_comments', { assembly_id: id, text, created_at: at(minute) });
      const logged = { action: `assembly.${action}`, details: JSON.stringify(details), created_at: at(minute, '004') };
      await add('audit', { ...logged, subject_id: id, user_id: 1 });
    }
  }
  const reported = (text) => ['misfit_reported', { line_ids: ['a'] }, text];
  const replaced = ['replacement_ordered', { line_id: 'a', order_id: 99 }];
  await job('scheduled', ['a'], [reported('Te breed'), ['planned', {}]]);
  await job('pending', ['a'], [reported('Te smal'), replaced]);
  await job('measuring_error', ['a'], [reported('Eerste'), replaced, reported('Tweede'), ['changed', {}, 'Later']]);
  await job('measuring_error', [], []);
  await upgrade();
  const comments = await all('assembly_comments');
  const misfits = (await all('assembly_misfits')).map(({ line_id, closed, comment_id }) => [
    line_id,
    closed,
    comments[comment_id - 1]?.text,
  ]);
  expect(misfits).toEqual([
    ['a', null, 'Te breed'],
    ['a', 'replaced', 'Te smal'],
    ['a', null, 'Tweede'],
    [null, null, undefined],
  ]);
});

test('a card payment learns what arrived and what went back, and is asked about again', async () => {
  const { add, all, upgrade } = await releasedDatabase();
  const quote_id = await add('quotes');
  await add('audit', { action: 'quote.payment_refunded', subject_id: quote_id, created_at: '2026-03' });
  for (const [method, status, paid_cents] of [
    ['terminal', 'completed', 700],
    ['terminal', 'refunded', 0],
    ['terminal', 'cancelled', 0],
    ['cash', 'completed', 1000],
  ])
    await add('payments', { quote_id, method, status, amount_cents: 1000, paid_cents, ended_at: '2026-01' });
  await upgrade();
  expect((await all('payments')).map((one) => [one.received_cents, one.paid_cents, one.check_at])).toEqual([
    [1000, 700, '2026-01'],
    [1000, 0, null],
    [0, 0, null],
    [1000, 1000, null],
  ]);
  expect(await all('payment_returns')).toMatchObject([
    { payment_id: 1, amount_cents: 300, booked_at: '2026-03' },
    { payment_id: 2, amount_cents: 1000 },
  ]);
});

test('a user who moved keeps only the notifications from after that', async () => {
  const { add, all, upgrade } = await releasedDatabase();
  await add('audit', { action: 'user.changed', subject_id: 1, details: '{"company_id":2}', created_at: '2026-02' });
  for (const [user_id, created_at] of [
    [1, '2026-01'],
    [1, '2026-03'],
    [null, '2026-01'],
  ])
    await add('notifications', { user_id, created_at });
  await upgrade();
  expect(await all('notifications')).toMatchObject([{ created_at: '2026-03' }, { user_id: null }]);
});

test('an order learns the name that its company had then', async () => {
  const { add, all, upgrade } = await releasedDatabase();
  const company_id = await add('companies', { name: 'Derde' });
  for (const [year, name] of [
    [2021, 'Eerste'],
    [2023, 'Tweede'],
  ]) {
    const details = JSON.stringify({ before: { name } });
    await add('audit', { action: 'company.changed', company_id, details, created_at: `${year}-01-01` });
  }
  for (const year of [2020, 2022, 2024])
    await add('orders', { company_id, number: `${year}`, created_at: `${year}-01-01` });
  await upgrade();
  expect((await all('orders')).map((order) => order.placed_by_name)).toEqual(['Eerste', 'Tweede', 'Derde']);
});

test('every stored line and order gets 21%, and keeps the rest as it was', async () => {
  const { db, add, all, upgrade } = await releasedDatabase();
  const line = {
    title: 'Luik "consumer_cents": 1',
    reference: 'Ł {\\}',
    consumer_cents: 99_300,
    purchase_cents: 49_240,
  };
  const order_id = await add('orders', { subtotal_cents: 49_240 });
  const [quote_id, lead_id] = [await add('quotes'), await add('leads')];
  const owners = {
    order_lines: { order_id },
    quote_lines: { quote_id, id: 'a' },
    lead_lines: { lead_id },
    cart_lines: { id: 'a' },
    templates: {},
  };
  for (const [table, owner] of Object.entries(owners)) await add(table, { ...owner, line: JSON.stringify(line) });
  await upgrade();

  for (const table of Object.keys(owners)) {
    const stored = await db.selectFrom(table).select('line').executeTakeFirst();
    expect(JSON.parse(stored.line), table).toEqual({ ...line, consumer_vat_percent: 21, purchase_vat_percent: 21 });
  }
  expect(await all('orders')).toMatchObject([{ subtotal_cents: 49_240, vat_percent: 21, dealer_vat_number: null }]);
  expect(await all('companies')).toMatchObject([{ reverse_charge: 0, consumer_vat_percent: 21 }]);
});
