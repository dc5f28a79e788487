import { beforeAll, expect, test } from 'vitest';
import { changeStatus } from '../../../../portal/server/orders/change-status.ts';
import { setSupplierBlock } from '../../../../portal/server/orders/set-supplier-block.ts';
import { getClosing } from '../../../../shared/api/closing/closing.ts';
import { correctSizes, getMeasuring, releaseOrder, trySizes } from '../../../../shared/api/closing/measuring.ts';
import { askOrderPrice, cancelOrder, decideOrderPrice, getOrder } from '../../../../shared/api/orders/orders.ts';
import { getLedger } from '../../../../shared/api/payments/payments.ts';
import { getQuote } from '../../../../shared/api/quotes/quotes.ts';
import { addDays, dayOf } from '../../../../shared/text/dates.ts';
import { blankPdfs } from '../../../support/blank-pdfs.ts';
import { answerRequest, chargedCatalogue, paintedLine, yes } from '../../../support/charged-catalogue.ts';
import { type Client, refusal } from '../../../support/client.ts';
import { acceptedQuote } from '../../../support/closing.ts';
import { CUSTOMER } from '../../../support/quotes.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';

blankPdfs();
const server = testServer({ catalogue: smallCatalogue() });
let adviser: Client;
beforeAll(async () => {
  adviser = await server.as('adviseur');
});

async function waiting(line = {}, changes = {}) {
  const quote = await acceptedQuote(adviser, { measuring_pending: true, ...changes }, [smallLine(line)]);
  return { quote, id: quote.order_id, line: { id: quote.order_id, line_id: quote.order_items[0].id } };
}

test('the order waits out of reach of the manufacturer, takes corrections, and is released once', async () => {
  const { quote, id, line } = await waiting({ quantity: 3 }, { discount: { basis_points: 1000 } });
  const { number, version } = await adviser(getMeasuring, { id });
  const toDesk = async () =>
    (await server.mails()).filter(({ subject }) => subject.startsWith(`Nieuwe bestelling ${number}`));
  expect(await adviser(getOrder, { id })).toMatchObject({
    status: 'Wacht op inmeten',
    approved_at: expect.any(String),
  });
  expect(await toDesk()).toEqual([]);
  for (const status of ['Nieuw', 'In productie'] as const)
    expect((await refusal(changeStatus(server.services, null, { id, status, companyId: null }))).status).toBe(409);
  expect((await refusal(setSupplierBlock(server.services, null, { id, status_isp: 'In productie' }))).status).toBe(409);

  // One of the three is € 750 instead of € 993, before the discount of 10%.
  const corrected = await adviser(correctSizes, { ...line, version, answers: { breedte: 980 }, quantity: 1 });
  expect(corrected).toMatchObject({
    customer: { signed_cents: 268_110, now_cents: 246_240 },
    purchase: { signed_cents: 147_720, now_cents: 135_670 },
    lines: [
      { quantity: 2, changes: [], difference_cents: 0 },
      { quantity: 1, changes: [{ title: 'Breedte', from: '2000 mm', to: '980 mm' }], difference_cents: -24_300 },
    ],
  });
  expect((await adviser(getLedger, { id: quote.id })).balance_cents).toBe(246_240);
  expect(await adviser(getQuote, { id: quote.id })).toMatchObject({
    total_cents: 268_110,
    fingerprint: quote.fingerprint,
  });
  expect((await refusal(adviser(correctSizes, { ...line, version, answers: {} }))).status).toBe(409);
  expect((await refusal(adviser(releaseOrder, { id, version }))).status).toBe(409);

  await Promise.all([1, 2].map(() => adviser(releaseOrder, { id, version: corrected.version })));
  expect(await adviser(getOrder, { id })).toMatchObject({ status: 'Nieuw', totals: { subtotal_cents: 135_670 } });
  expect((await toDesk()).map(({ blocks }) => JSON.stringify(blocks))).toEqual([
    expect.stringContaining('Breedte: 980 mm'),
  ]);
  const told = (await server.mails()).filter(({ subject }) => subject.startsWith('De definitieve maten'));
  expect(told.map(({ to }) => to)).toEqual([CUSTOMER.email]);
  expect(JSON.stringify(told)).toMatch(/2000 mm → 980 mm.*2\.462,40/);
  expect((await refusal(adviser(correctSizes, { ...line, answers: { breedte: 990 } }))).status).toBe(409);
});

test('a correction must be makeable, changes only sizes, and costs what was shown', async () => {
  const { id, line } = await waiting();
  const refused = (input) => refusal(adviser(correctSizes, { ...line, answers: { breedte: 900 }, ...input }));
  for (const breedte of [399, 2001, 'breed'])
    expect((await refused({ answers: { breedte } })).errors).toHaveProperty(['answers.breedte']);
  expect((await refused({ answers: { bediening: 'MOTOR' } })).message).toMatch(/alleen de maten/);
  expect((await refused({ quantity: 2 })).status).toBe(422);
  expect((await refused({ expected_cents: 99_300 })).status).toBe(409);
  expect((await adviser(getMeasuring, { id })).lines[0].changes).toEqual([]);
  await adviser(cancelOrder, { id });
  expect((await refusal(adviser(releaseOrder, { id }))).status).toBe(409);
});

test('a choice that was automatic is asked once the sizes allow another, and one that no longer fits is named', async () => {
  const narrow = await waiting({ answers: { breedte: 590, hoogte: 900, bediening: 'BAND' } });
  const wider = await adviser(trySizes, { ...narrow.line, answers: { breedte: 610 } });
  expect(wider.fields.map(({ code, value }) => [code, value])).toEqual([
    ['breedte', 610],
    ['hoogte', 900],
    ['bediening', 'BAND'],
  ]);
  const motor = await adviser(trySizes, { ...narrow.line, answers: { breedte: 610, bediening: 'MOTOR' } });
  expect([motor.line, motor.fields.at(-1)]).toMatchObject([null, { code: 'zender', error: expect.any(String) }]);

  const wide = await waiting({ answers: { breedte: 610, hoogte: 900, bediening: 'MOTOR', zender: 'EEN' } });
  expect((await adviser(trySizes, { ...wide.line, answers: { breedte: 590 } })).line).toMatchObject({
    difference_cents: -7600,
    changes: [{ title: 'Breedte' }, { from: 'Motor', to: 'Band' }, { from: '1 kanaal', to: 'N.v.t.' }],
  });
  await adviser(correctSizes, { ...wide.line, answers: { breedte: 590 } });
  expect((await adviser(correctSizes, { ...wide.line, answers: { breedte: 610 } })).lines[0].changes).toEqual([]);
});

test('a price rise since signing is not passed on', async () => {
  const { line } = await waiting();
  await server.publish(smallCatalogue(120_000));
  const { customer, purchase } = await adviser(correctSizes, { ...line, answers: { breedte: 1995 } });
  expect([customer.now_cents, purchase.now_cents]).toEqual([99_300, 49_240]);
});

test('the dealer is warned when the factory will be later than the term that was signed for', async () => {
  await server.publish(chargedCatalogue());
  const desk = await server.as('beheer');
  async function measured(changes, lead_days) {
    const quote = await acceptedQuote(adviser, { measuring_pending: true, ...changes }, [
      paintedLine({}, { kleur: 'WIT' }),
    ]);
    const id = quote.order_id;
    const late = async () => (await adviser(getMeasuring, { id })).late;
    expect(await late()).toBeNull();
    await adviser(correctSizes, { id, line_id: quote.order_items[0].id, answers: { hoogte: 1111 } });
    const offer = await answerRequest(desk, (await adviser(askOrderPrice, { id })).price_request, 100_000, {
      lead_days,
    });
    const offered = await late();
    await adviser(decideOrderPrice, { id, ...yes(offer) });
    await adviser(releaseOrder, { id });
    expect([await late(), (await adviser(getClosing, quote)).late]).toEqual([offered, offered]);
    return { quote, late: offered };
  }
  expect((await measured({}, 11)).late).toContain('10 werkdagen');
  expect((await measured({ delivery_weeks: 4 }, 21)).late).toContain('Binnen 4 weken');
  const { quote, late } = await measured({ delivery_weeks: 4 }, 11);
  expect(late).toBeNull();

  const warnings = async (days) => {
    const delivery_date_isp = addDays(dayOf(server.services.now()), days);
    await setSupplierBlock(server.services, null, { id: quote.order_id, delivery_date_isp });
    return (await server.mails()).filter(({ subject }) => subject.includes(`levertijd van offerte ${quote.number}`));
  };
  expect(await warnings(28)).toEqual([]);
  expect(await warnings(29)).toMatchObject([{ to: 'adviseur@example.com' }]);
});
