import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY } from '../../../../portal/server/core/services.ts';
import { readSheets } from '../../../../portal/server/core/sheets/read.ts';
import { receiptsOf, summed } from '../../../../portal/server/payments/bookkeeping/entries.ts';
import { newId } from '../../../../shared/api/client.ts';
import { getCustomerQuote } from '../../../../shared/api/closing/customer-quote.ts';
import { correctSizes, getMeasuring, releaseOrder } from '../../../../shared/api/closing/measuring.ts';
import { erasePersonalData } from '../../../../shared/api/office/privacy.ts';
import { reviseOrder } from '../../../../shared/api/office/revise.ts';
import { cancelOrder } from '../../../../shared/api/orders/orders.ts';
import { exportBookkeeping } from '../../../../shared/api/payments/bookkeeping.ts';
import { startTrialPayment } from '../../../../shared/api/payments/online.ts';
import {
  keepPrice,
  lowerPrice,
  recordPayment,
  refundPayment,
  withdrawPayment,
  withdrawReduction,
} from '../../../../shared/api/payments/payments.ts';
import { getQuote, getTimeline } from '../../../../shared/api/quotes/quotes.ts';
import { ratesAfter, totalOf } from '../../../../shared/payments/reductions.ts';
import { formatEuro } from '../../../../shared/pricing/money.ts';
import { totalise } from '../../../../shared/pricing/totals.ts';
import { addDays, dayOf } from '../../../../shared/text/dates.ts';
import { periodOf } from '../../../../shared/text/periods.ts';
import { fetchBytes, refusal } from '../../../support/client.ts';
import { CUSTOMER, readyQuote } from '../../../support/quotes.ts';
import { smallLine } from '../../../support/small-catalogue.ts';
import { sofa } from './sofa.ts';

const { server, adviser, logIn, signed, paid, play, ledger, later, told } = sofa();

/** Two days that no other test has. */
async function nextPeriod() {
  server.advance(2 * DAY);
  await logIn();
  const date_from = dayOf(server.services.now());
  return { date_from, date_to: addDays(date_from, 1) };
}

/** Each sheet's rows, as the cells of these columns. */
async function books(period, who = 'adviseur') {
  const client = await server.as(who);
  const sheets = await readSheets(await fetchBytes(client, `/api/bookkeeping-export?${new URLSearchParams(period)}`));
  return (name: string, ...columns: string[]) => {
    const { rows } = sheets.find((sheet) => sheet.name === name);
    const top = rows.findIndex((row) => row.includes(columns[0]));
    return rows.slice(top + 1).map((row) => columns.map((heading) => row[rows[top].indexOf(heading)] ?? null));
  };
}

const RATES = ['Excl. BTW 21%', 'BTW 21%', 'Excl. BTW 6%', 'BTW 6%'];

test('a sale is booked as it happens, and a period that is over stays as it was', async () => {
  const first = await nextPeriod();
  await readyQuote(adviser);
  const added_prices = [{ label: 'Plaatsing', price: 200, chosen_vat_percent: 6 }];
  const sale = await signed({ added_prices, measuring_pending: true });
  await play(await sale.tap(), 'completed');
  const read = async (period) => {
    const sheet = await books(period);
    return [sheet('Offertes', 'Soort', 'Totaal incl. BTW', ...RATES), sheet('Betalingen', 'Soort', 'Bedrag', ...RATES)];
  };
  const opening = [[['Akkoord', 1205, 820.66, 172.34, 200, 12]], [['Betaling', 300, 204.31, 42.91, 49.79, 2.99]]];
  expect(await read(first)).toEqual(opening);
  expect((await books(first))('Offertes', 'Offerte', 'Klant', 'Adres', 'Land')).toEqual([
    [sale.number, 'Daniëlle Şahin', 'Proeflaan 3', 'NL'],
  ]);

  const second = await nextPeriod();
  const [line] = (await adviser(getQuote, sale)).order_items;
  await adviser(correctSizes, { id: sale.order_id, line_id: line.id, answers: { breedte: 1000 } });
  expect(await read(second)).toEqual([[], []]);
  await adviser(releaseOrder, { id: sale.order_id });
  await adviser(recordPayment, { id: sale.id, method: 'transfer', amount_cents: 66_200 });
  expect(await read(second)).toEqual([
    [['Verschil na inmeten', -243, -200.83, -42.17, 0, 0]],
    [['Betaling', 662, 415.52, 87.26, 150.21, 9.01]],
  ]);
  const perRate = (await books({ ...second, date_from: first.date_from }))(
    'Per tarief',
    'Blad',
    'Tarief',
    'BTW',
    'Incl. BTW',
  );
  const sums = [
    ['BTW 21%', 130.17, 750],
    ['BTW 6%', 12, 212],
    ['Totaal', 142.17, 962],
  ];
  expect(perRate).toEqual(['Offertes', 'Betalingen'].flatMap((name) => sums.map((row) => [name, ...row])));

  const third = await nextPeriod();
  await adviser(cancelOrder, { id: sale.order_id });
  expect(await read(third)).toEqual([[['Geannuleerd', -962, -619.83, -130.17, -200, -12]], []]);
  expect(await read(first)).toEqual(opening);
  expect((await books(first, 'dealer2'))('Offertes', 'Soort')).toEqual([]);
});

test('money that goes back has its own day, and all rows together are what is paid', async () => {
  const first = await nextPeriod();
  const sale = await paid();
  const { payments } = await adviser(recordPayment, { id: sale.id, method: 'cash', amount_cents: 999 });
  await adviser(withdrawPayment, { id: payments.at(-1).id });
  const read = async (period) => (await books(period))('Betalingen', 'Soort', 'Bedrag', 'BTW 21%', 'Betaalwijze');

  const second = await nextPeriod();
  await sale.refund(12_100);
  for (const deed of ['refund_cancelled', 'chargeback']) await play(sale.link, deed);
  expect((await read(second)).map(([kind]) => kind)).toEqual([
    'Terugbetaling',
    'Terugbetaling vervallen',
    'Terugboeking',
  ]);
  const third = await nextPeriod();
  await play(sale.link, 'completed');
  expect(await read(third)).toEqual([['Terugboeking vervallen', 300, 52.07, 'Online']]);
  await adviser(recordPayment, { id: sale.id, method: 'cash', amount_cents: 50_000, note: '=1+1' });
  await adviser(recordPayment, { id: sale.id, method: 'transfer', amount_cents: 1000, refund: true });

  expect(await read({ ...third, date_from: first.date_from })).toEqual([
    ['Betaling', 300, 52.07, 'Online'],
    ['Terugbetaling', -121, -21, 'Online'],
    ['Terugbetaling vervallen', 121, 21, 'Online'],
    ['Terugboeking', -300, -52.07, 'Online'],
    ['Terugboeking vervallen', 300, 52.07, 'Online'],
    ['Betaling', 500, 86.77, 'Contant'],
    ['Terugbetaling', -10, -1.73, 'Overboeking'],
  ]);
  expect((await ledger(sale.id)).paid_cents).toBe(79_000);
  expect((await books(third))('Betalingen', 'Notitie').flat()).toContain('=1+1');
});

test('what is paid twice holds no VAT, and a trial payment is no money', async () => {
  const period = await nextPeriod();
  const sale = await signed();
  const link = await sale.tap();
  await adviser(recordPayment, { id: sale.id, method: 'cash', amount_cents: 99_300 });
  await play(link, 'completed');
  await server.db.updateTable('website_keys').set({ test: 1 }).execute();
  await play((await adviser(startTrialPayment, sale)).payment_url.split('/').at(-1), 'completed');
  await server.db.updateTable('website_keys').set({ test: 0 }).execute();
  const sheet = await books(period);
  expect(sheet('Betalingen', 'Bedrag', 'BTW 21%', 'Te veel betaald')).toHaveLength(2);
  expect(sheet('Per tarief', 'Tarief', 'BTW', 'Incl. BTW').slice(2)).toEqual([
    ['BTW 21%', 172.34, 993],
    ['Te veel betaald', 0, 300],
    ['Totaal', 172.34, 1293],
  ]);
});

test("however a quote is paid off, its payments hold exactly the quote's VAT", () => {
  const amount = fc.record({ cents: fc.nat(1e6), vatIncluded: fc.boolean(), percent: fc.constantFrom(21, 9, 6, 0) });
  fc.assert(
    fc.property(fc.array(amount), fc.array(fc.integer({ min: -1e6, max: 3e6 })), (amounts, steps) => {
      const { vat_rates, total_cents } = totalise(amounts, { basis_points: 333 });
      const movements = [...steps, steps.reduce((rest, cents) => rest - cents, total_cents)].map((cents) => ({
        day: '2030-01-02',
        cents,
      }));
      const receipts = receiptsOf([{ day: '2030-01-01', kind: 'signed', rates: vat_rates }], movements);
      expect(summed(receipts.flatMap(({ rates }) => rates))).toEqual(vat_rates);
    }),
    { seed: 18, numRuns: 200 },
  );
});

test('a period has two days in their order', async () => {
  for (const period of [{ date_from: '2030-02-01', date_to: '2030-01-31' }, { date_from: '2030-02-01' }])
    expect((await refusal(adviser(exportBookkeeping, period))).errors).toHaveProperty('date_to');
  expect(
    [periodOf('2028-03-31', 1, 1), periodOf('2030-01-01', 3, 1), periodOf('2030-12-31', 12)].map(Object.values),
  ).toEqual([
    ['2028-02-01', '2028-02-29'],
    ['2029-10-01', '2029-12-31'],
    ['2030-01-01', '2030-12-31'],
  ]);
});

test('a price reduction is never asked for again, and lapses with its refund', async () => {
  const period = await nextPeriod();
  const { id, link, payment, sees } = await paid();
  const standing = async () => {
    const { total_cents, reduction_cents, balance_cents, due } = await sees();
    expect(await ledger(id)).toMatchObject({ total_cents, reduction_cents, balance_cents });
    return [total_cents, reduction_cents, due];
  };
  const due = { kind: 'balance', cents: 69_300 };
  const asked = { id: (await payment()).id, refundable_cents: 30_000, amount_cents: 12_100, reduction: true };
  expect(await adviser(refundPayment, asked)).toMatchObject({ reduction: true });
  expect(await standing()).toEqual([87_200, 12_100, due]);
  await play(link, 'refund_cancelled');
  expect(await standing()).toEqual([99_300, 0, due]);

  await adviser(recordPayment, { id, method: 'transfer', amount_cents: 69_300, reduction: true });
  const byHand = { id, method: 'cash', amount_cents: 2420, refund: true, reduction: true };
  const { payments } = await adviser(recordPayment, byHand);
  expect(await standing()).toEqual([96_880, 2420, null]);
  const sheet = await books(period);
  expect(sheet('Offertes', 'Soort', 'Totaal incl. BTW', 'BTW 21%')).toEqual([
    ['Akkoord', 993, 172.34],
    ['Prijsvermindering', -121, -21],
    ['Prijsvermindering vervallen', 121, 21],
    ['Prijsvermindering', -24.2, -4.2],
  ]);
  expect(sheet('Betalingen', 'Te veel betaald').flat().filter(Boolean)).toEqual([]);
  await adviser(withdrawPayment, payments.at(-1));
  expect(await standing()).toEqual([99_300, 0, null]);
});

const lastToCustomer = async () =>
  JSON.stringify((await server.mails()).findLast(({ to }) => to === CUSTOMER.email)).replace(/\s/g, ' ');

test('what the desk takes away is not asked for until the dealer has lowered the price or kept it', async () => {
  const period = await nextPeriod();
  const [hall, front] = [smallLine({ reference: 'Hal' }), smallLine({ quantity: 3, chosen_vat_percent: 6 })];
  const sale = await signed({}, [hall, front]);
  const { id, sees, customer, token } = sale;
  await play(await sale.tap(), 'completed');
  const shown = await sees();
  await sale.tap();
  const desk = await server.as('beheer');
  const revise = (revision, changes) =>
    desk(reviseOrder, { id: sale.order_id, revision, reason: 'Gebeld', ...changes });
  const { order_items } = await adviser(getQuote, { id });

  // Freight between the factory and the dealer is nothing to the customer.
  await revise(0, { charges: [{ id: newId(), label: 'Vracht', reason: 'Coulance', cents: -500 }] });
  expect((await ledger(id)).shortfall).toBeNull();
  await revise(1, { removed: [order_items[0].id] });
  await later(60_000);
  const short = await ledger(id);
  expect(short).toMatchObject({
    total_cents: 360_270,
    pay_url: null,
    shortfall: { items: [expect.stringMatching(/Vervallen.*Hal/)], cents: 99_300, vat_percent: 21 },
    payments: [{ status: 'completed' }, { status: 'cancelled' }],
  });
  expect((await refusal(sale.tap(shown))).status).toBe(409);
  expect(JSON.stringify((await server.mails()).slice(-3))).toContain('Verlaag op de offerte de prijs');

  const asked = { id, amount_cents: 99_300, vat_percent: 21, reason: 'Hal vervalt', settles: short.shortfall.key };
  for (const wrong of [{ amount_cents: 99_301 }, { amount_cents: 0 }, { vat_percent: 9 }, { reason: ' ' }])
    expect((await refusal(adviser(lowerPrice, { ...asked, ...wrong }))).errors).toHaveProperty(Object.keys(wrong));
  for (const stale of [{ settles: '1' }, { balance_cents: 1 }])
    expect((await refusal(adviser(lowerPrice, { ...asked, ...stale }))).status).toBe(409);
  const tablets = await Promise.allSettled([1, 2].map(() => adviser(lowerPrice, asked)));
  expect(tablets.flatMap(({ reason }) => reason?.status ?? [])).toEqual([409]);
  expect(await sees()).toMatchObject({ total_cents: 260_970, due: { kind: 'balance', cents: 230_970 } });
  expect(await customer(getCustomerQuote, { token })).toMatchObject({
    lapsed: [{ line_id: order_items[0].id, quantity: 1 }],
    reductions: [{ reason: 'Hal vervalt', cents: 99_300 }],
    totals: { total_cents: 260_970, vat_rates: [{ vat_cents: 0 }, { percent: 6, vat_cents: 14_772 }] },
  });
  expect(await lastToCustomer()).toMatch(/3\.602,70.*Hal vervalt.*-993,00.*2\.609,70.*2\.309,70/);
  expect(JSON.stringify(await adviser(getTimeline, { id }))).toContain('Hal vervalt');

  // A lower quantity is the next question, about that piece alone.
  await revise(2, { lines: [{ ...order_items[1], quantity: 2 }] });
  const { shortfall } = await ledger(id);
  const { lines, lapsed } = await customer(getCustomerQuote, { token });
  expect(lapsed).toEqual(lines.map((line) => ({ line_id: line.id, quantity: 1 })));
  expect(shortfall).toMatchObject({ items: [expect.stringContaining('3 → 2')], cents: 86_990, vat_percent: 6 });
  await adviser(refundPayment, {
    id: short.payments[0].id,
    refundable_cents: 30_000,
    amount_cents: 990,
    reduction: true,
  });
  expect([(await ledger(id)).shortfall.cents, (await sees()).due]).toEqual([86_000, null]);
  for (const _ of [1, 2]) await adviser(keepPrice, { id, settles: shortfall.key });
  expect((await sees()).due.cents).toBe(230_970);
  expect((await books(period))('Offertes', 'Soort', 'Totaal incl. BTW', 'BTW 21%', 'BTW 6%')).toEqual([
    ['Akkoord', 3602.7, 172.34, 147.72],
    ['Prijsvermindering', -993, -172.34, 0],
    ['Prijsvermindering', -9.9, 0, -0.56],
  ]);
});

test("a refund from MultiSafepay's dashboard becomes a price reduction, which can be taken back", async () => {
  const first = await nextPeriod();
  const sale = await paid();
  const { id } = sale;
  await play(sale.link, 'refunded', { amount_cents: 12_100 });
  expect((await told(sale)).at(-1)).toContain('Prijs verlagen');
  const read = async (period) => (await books(period))('Offertes', 'Soort', 'Totaal incl. BTW', 'BTW 21%');
  const second = await nextPeriod();
  const { reductions } = await adviser(lowerPrice, { id, amount_cents: 12_100, reason: 'Kras' });
  expect((await sale.sees()).due).toEqual({ kind: 'balance', cents: 69_300 });
  const third = await nextPeriod();
  for (const _ of [1, 2]) await adviser(withdrawReduction, reductions[0]);
  expect((await ledger(id)).total_cents).toBe(99_300);
  expect(await lastToCustomer()).toMatch(/121,00 op uw opdracht is ingetrokken.*993,00/);
  expect([await read(first), await read(second), await read(third)]).toEqual([
    [['Akkoord', 993, 172.34]],
    [['Prijsvermindering', -121, -21]],
    [['Prijsvermindering vervallen', 121, 21]],
  ]);
});

test('after a cancellation the books hold what the dealer says is still owed', async () => {
  const period = await nextPeriod();
  const sale = await signed({ measuring_pending: true });
  const { id, order_id } = sale;
  await play(await sale.tap(), 'completed');
  const [line] = (await adviser(getQuote, sale)).order_items;
  await adviser(correctSizes, { id: order_id, line_id: line.id, answers: { breedte: 1000 } });
  await adviser(cancelOrder, { id: order_id });
  expect((await told(sale)).at(-1)).toContain('is geannuleerd');
  const { shortfall } = await ledger(id);
  expect(shortfall).toMatchObject({ cancelled: true, cents: 99_300 });
  const asked = { id, amount_cents: 87_200, reason: 'Urquhart betaalt het inmeten', settles: shortfall.key };
  const { surplus, total_cents } = await adviser(lowerPrice, asked);
  expect([total_cents, surplus.cents]).toEqual([12_100, 17_900]);
  await adviser(refundPayment, { id: surplus.payment_id, refundable_cents: 30_000, amount_cents: 17_900 });
  const sheet = await books(period);
  expect(sheet('Offertes', 'Soort', 'Totaal incl. BTW')).toEqual([
    ['Akkoord', 993],
    ['Geannuleerd', -993],
    ['Verschuldigd na annulering', 121],
  ]);
  const sums = [21, 121];
  expect(sheet('Per tarief', 'BTW', 'Incl. BTW')).toEqual([sums, sums, sums, sums]);

  server.advance(9 * 365 * DAY);
  await logIn();
  await (await server.as('beheer'))(erasePersonalData, { records: [{ kind: 'quote', id }] });
  expect(JSON.stringify([await ledger(id), await adviser(getTimeline, { id })])).not.toContain('Urquhart');
});

test('a reduction stays through measuring, and never makes the price less than nothing', async () => {
  await nextPeriod();
  const sale = await signed({ measuring_pending: true });
  const [line] = (await adviser(getQuote, sale)).order_items;
  await adviser(lowerPrice, { id: sale.id, amount_cents: 80_000, reason: 'Garantie' });
  await adviser(correctSizes, { id: sale.order_id, line_id: line.id, answers: { breedte: 1000 } });
  const totals = async () =>
    [await ledger(sale.id), await sale.sees(), (await sale.customer(getCustomerQuote, sale)).totals].map(
      ({ total_cents }) => total_cents,
    );
  expect(await totals()).toEqual([0, 19_300, 19_300]);
  expect((await adviser(getMeasuring, { id: sale.order_id })).customer.reduction_cents).toBe(75_000);
  await adviser(releaseOrder, { id: sale.order_id });
  expect(await totals()).toEqual([0, 0, 0]);
  expect(await lastToCustomer()).toMatch(/-243,00.*Prijsvermindering.*-750,00.*€ 0,00/);
});

test('the deposit that is asked and shown follows smaller sizes and a reduction', async () => {
  await nextPeriod();
  const sale = await signed({ measuring_pending: true, deposit_percent: 30 });
  const { id } = sale;
  async function expectDeposit(cents: number) {
    expect((await sale.sees()).due).toEqual({ kind: 'deposit', cents });
    expect(await ledger(id)).toMatchObject({ deposit_cents: 30_000, deposit_now_cents: cents });
    expect((await sale.customer(getCustomerQuote, sale)).delivery.at(-1).value).toContain(formatEuro(cents));
  }
  const [line] = (await adviser(getQuote, sale)).order_items;
  await adviser(correctSizes, { id: sale.order_id, line_id: line.id, answers: { breedte: 1000 } });
  // 300 of 993, of 750 and then of 250.
  await expectDeposit(22_659);
  await adviser(releaseOrder, { id: sale.order_id });
  await adviser(lowerPrice, { id, amount_cents: 50_000, reason: 'Coulance' });
  await expectDeposit(7553);
  await adviser(recordPayment, { id, method: 'cash', amount_cents: 7553 });
  await adviser(recordPayment, { id, method: 'cash', amount_cents: 5000, refund: true, reduction: true });
  expect((await sale.sees()).due).toEqual({ kind: 'balance', cents: 17_447 });
});

test('reductions come off to the cent, and leave no rate below zero', () => {
  const percent = fc.constantFrom(21, 6, 0);
  const amount = fc.record({ cents: fc.nat(1e5), vatIncluded: fc.boolean(), percent });
  const reduction = fc.record({ amount_cents: fc.nat(1e5), vat_percent: fc.option(percent) });
  fc.assert(
    fc.property(fc.array(amount), fc.array(reduction), (amounts, reductions) => {
      const { vat_rates, total_cents } = totalise(amounts);
      const left = ratesAfter(vat_rates, reductions);
      const rest = reductions.reduce((cents, { amount_cents }) => cents - amount_cents, total_cents);
      expect(totalOf(left)).toBe(Math.max(0, rest));
      for (const rate of left) expect(Math.min(rate.subtotal_cents, rate.vat_cents)).toBeGreaterThanOrEqual(0);
    }),
    { seed: 22, numRuns: 200 },
  );
});
