import { describe, expect, test } from 'vitest';
import { sendMail } from '../../../../portal/server/core/mail/send-mail.ts';
import { DAY } from '../../../../portal/server/core/services.ts';
import { factsOf } from '../../../../portal/server/office/audit/facts.ts';
import { updateDealer } from '../../../../shared/api/accounts/dealers.ts';
import { updateDeskOrder } from '../../../../shared/api/office/desk-orders.ts';
import * as api from '../../../../shared/api/office/oversight.ts';
import { daysOfMonth } from '../../../../shared/text/dates.ts';
import { refusal } from '../../../support/client.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';
import { startSmtp } from '../../../support/smtp.ts';
import { order } from './scene.ts';

const server = testServer({ catalogue: smallCatalogue() });
const UNIT = 49_240;

test('turnover goes by Dutch months, and leaves out what is cancelled or not yet released', async () => {
  const [desk, dealer] = [await server.as('beheer'), await server.as('dealer')];
  expect((await desk(api.getTurnover, {})).products).toEqual([]);
  for (const [created_at, quantity, status] of [
    ['2023-12-31T22:59:00.000Z', 1, 'Geleverd'],
    ['2023-12-31T23:00:00.000Z', 2, 'Nieuw'],
    ['2024-06-30T22:00:00.000Z', 3, 'Nieuw'],
    ['2024-07-10T12:00:00.000Z', 4, 'Geannuleerd'],
    ['2024-07-10T12:00:00.000Z', 5, 'Wacht op inmeten'],
  ]) {
    const { id } = await order(dealer, {}, [smallLine({ quantity })]);
    await server.db.updateTable('orders').set({ created_at, status }).where('id', '=', id).execute();
  }
  const { months, products, years } = await desk(api.getTurnover, { year: 2024 });
  expect(months.filter(({ cents, year_before_cents }) => cents + year_before_cents > 0)).toEqual([
    { month: '2024-01', orders: 1, cents: 2 * UNIT, year_before_cents: 0 },
    { month: '2024-07', orders: 1, cents: 3 * UNIT, year_before_cents: 0 },
    { month: '2024-12', orders: 0, cents: 0, year_before_cents: UNIT },
  ]);
  expect(products).toEqual([{ title: smallCatalogue().products[0].title, cents: 5 * UNIT }]);
  expect(years.slice(-2)).toEqual([2024, 2023]);
  expect(daysOfMonth('2024-02')).toEqual({ date_from: '2024-02-01', date_to: '2024-02-29' });

  const { counts, new_orders, sends_mail } = await desk(api.getWorkload, {});
  expect(counts.slice(0, 3).map(({ count }) => count)).toEqual([1, 2, 0]);
  expect(new_orders.map(({ totals }) => totals.subtotal_cents)).toEqual([2 * UNIT, 3 * UNIT]);
  expect(sends_mail).toBe(false);
});

test('the log says who changed what, in Dutch, and can be narrowed', async () => {
  const desk = await server.as('beheer');
  const { id, number } = await order(await server.as('dealer2'));
  await desk(updateDeskOrder, { id, status: 'Bevestigd', delivery_date_isp: '2031-03-04' });
  await desk(updateDealer, { id: server.ids.company, discount_basis_points: 4250, leads_enabled: false });
  const log = async (query) => (await desk(api.listAudit, query)).data;

  const entries = await log({ action: 'order', search: number });
  expect(entries.map(({ action, facts }) => [action, facts])).toEqual([
    ['order.supplier_changed', [['Afleverdatum', '04-03-2031']]],
    ['order.status_changed', [['Status', 'Nieuw → Bevestigd']]],
    ['order.placed', expect.arrayContaining([['Totaal excl. BTW', '€\u00a0533,43']])],
  ]);
  expect(entries[0].subject).toEqual({ name: number, href: `/beheer/bestellingen?order=${id}` });
  expect(await log({ action: 'order', company_id: server.ids.company2 })).toEqual(entries);
  expect(await log({ action: 'order', search: entries[0].user_name })).toEqual(entries.slice(0, 2));
  expect(await log({ date_to: '2020-01-01' })).toEqual([]);
  const [changed] = await log({ action: 'company.changed' });
  expect(Object.fromEntries(changed.facts)).toEqual({ Korting: '40% → 42,5%', Leads: 'ja → nee' });
  expect(factsOf({ roles: '["Dealer","Beheerder"]', order_id_isp: '2024-13-45', pdf_sha256: 'ab' })).toEqual([
    ['Rollen', 'Dealer, Beheerder'],
    ['Order ISP ID', '2024-13-45'],
  ]);
  expect(factsOf({ items: ['product:luik', 'grid:luik.csv', 'parts'], subtotal_cents: null })).toEqual([
    ['Betreft', 'luik, Prijstabel luik, Onderdelen'],
    ['Totaal excl. BTW', 'op aanvraag'],
  ]);
});

describe('with a mail server that goes away', () => {
  const mailing = testServer({ catalogue: smallCatalogue() });

  test('a failed mail is listed, and is sent once on a retry unless it was dismissed', async () => {
    const gone = await startSmtp();
    await gone.stop();
    mailing.services.config.smtpUrl = gone.url;
    const mail = (to) => sendMail(mailing.services, { to, subject: 'Offerte: 12', blocks: [] });
    await mail('oud@example.com');
    for (let attempt = 0; attempt < 11; attempt++) {
      await mailing.drain();
      mailing.advance(DAY);
    }
    await mail('nieuw@example.com');
    await mail('weg@example.com');
    await mailing.drain();

    const desk = await mailing.as('beheer');
    const [unwanted, recent, old] = (await desk(api.listFailedMails, {})).data;
    expect(old).toMatchObject({ to: 'oud@example.com', subject: 'Offerte: 12', next_attempt_at: null });
    expect(recent).toMatchObject({
      error: expect.stringContaining('ECONNREFUSED'),
      next_attempt_at: expect.any(String),
    });
    await desk(api.dismissMail, unwanted);

    const smtp = await startSmtp();
    mailing.services.config.smtpUrl = smtp.url;
    expect(await desk(api.retryMails, { ids: [old.id] })).toEqual({ count: 1 });
    expect(await desk(api.retryMails, {})).toEqual({ count: 1 });
    await mailing.drain();
    expect(await desk(api.retryMails, { ids: [old.id] })).toEqual({ count: 0 });
    expect((await refusal(desk(api.dismissMail, old))).status).toBe(409);
    await smtp.stop();
    expect(smtp.received.flatMap(({ recipients }) => recipients)).toEqual(['oud@example.com', 'nieuw@example.com']);
    expect((await desk(api.listFailedMails, {})).total).toBe(0);
  });
});
