import fc from 'fast-check';
import { expect, test } from 'vitest';
import { DAY } from '../../../../portal/server/core/services.ts';
import { readSheets } from '../../../../portal/server/core/sheets/read.ts';
import { receiptsOf, summed } from '../../../../portal/server/payments/bookkeeping/entries.ts';
import { correctSizes, releaseOrder } from '../../../../shared/api/closing/measuring.ts';
import { cancelOrder } from '../../../../shared/api/orders/orders.ts';
import { exportBookkeeping } from '../../../../shared/api/payments/bookkeeping.ts';
import { startTrialPayment } from '../../../../shared/api/payments/online.ts';
import { recordPayment, refundPayment, withdrawPayment } from '../../../../shared/api/payments/payments.ts';
import { getQuote } from '../../../../shared/api/quotes/quotes.ts';
import { totalise } from '../../../../shared/pricing/totals.ts';
import { addDays, dayOf } from '../../../../shared/text/dates.ts';
import { periodOf } from '../../../../shared/text/periods.ts';
import { fetchBytes, refusal } from '../../../support/client.ts';
import { readyQuote } from '../../../support/quotes.ts';
import { sofa } from './sofa.ts';

const { server, adviser, logIn, signed, paid, play, ledger } = sofa();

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
