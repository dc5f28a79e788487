import { beforeAll, expect, onTestFinished, test } from 'vitest';
import { writeSettings } from '../../../../portal/server/core/settings.ts';
import { readSheets } from '../../../../portal/server/core/sheets/read.ts';
import { updateDealer } from '../../../../shared/api/accounts/dealers.ts';
import { getAssemblyOrder } from '../../../../shared/api/assembly/assembly.ts';
import { newId } from '../../../../shared/api/client.ts';
import { getClosing } from '../../../../shared/api/closing/closing.ts';
import { acceptAtHome, getCustomerQuote } from '../../../../shared/api/closing/customer-quote.ts';
import * as measuring from '../../../../shared/api/closing/measuring.ts';
import { dealerIntegrations } from '../../../../shared/api/integrations/integrations.ts';
import { fetchOrder } from '../../../../shared/api/integrations/v1.ts';
import { getDeskOrder } from '../../../../shared/api/office/desk-orders.ts';
import { reviseOrder, tryRevision } from '../../../../shared/api/office/revise.ts';
import { askOrderPrice, decideOrderPrice, getOrder } from '../../../../shared/api/orders/orders.ts';
import { getCustomerLedger, payOnline } from '../../../../shared/api/payments/online.ts';
import { getLedger, lowerPrice, recordPayment, refundPayment } from '../../../../shared/api/payments/payments.ts';
import { playCustomer } from '../../../../shared/api/payments/simulator.ts';
import { changeQuoteLines } from '../../../../shared/api/quotes/quote-lines.ts';
import * as quotes from '../../../../shared/api/quotes/quotes.ts';
import { addDays, dayOf } from '../../../../shared/text/dates.ts';
import { answerRequest, chargedCatalogue, paintedLine, yes } from '../../../support/charged-catalogue.ts';
import { type Client, fetchBytes, refusal } from '../../../support/client.ts';
import { giveWebsiteKey, SIGNATURE } from '../../../support/closing.ts';
import { phoneOf } from '../../../support/device.ts';
import { newBearer, startReceiver } from '../../../support/integrations.ts';
import { pdfText } from '../../../support/pdf.ts';
import { CUSTOMER, readyQuote, withPartner } from '../../../support/quotes.ts';
import { testServer } from '../../../support/server.ts';
import { smallLine } from '../../../support/small-catalogue.ts';
import { withMaterials } from '../../../support/workshop.ts';

// One sale through every area. No amount here comes from the code. The dealer has 40% and no markup:
//
//   List € 993: purchase 492,40; consumer 993,00 at 21% and 869,90 at 6%
//   List € 750: purchase 371,90; consumer 657,02 at 6%
//   List € 657: purchase 325,79; consumer 657,00 at 21%
//
//             At 6%, with 530,00 of assembly           At 21%  Less 250,00  Purchase
//   Signed    51 × 869,90 + bath 7.420,00              993,00    53.057,90  52 × 492,40 + 4.200 = 29.804,80
//   Measured  50 × 869,90 + 657,02 + bath 7.314,00     657,00    52.403,02  50 × 492,40 + 371,90 + 325,79 + 4.140 = 29.457,69
//   Revised   as measured                                        52.403,02  51 × 492,40 + 325,79 + 4.200 + 85 = 29.723,19

const server = testServer({
  catalogue: withMaterials(chargedCatalogue()),
  env: { WEBHOOK_PRIVATE_RANGES: '127.0.0.1' },
});
let adviser: Client;
let desk: Client;
let customer: Client;
beforeAll(async () => {
  [adviser, desk, customer] = [await server.as('adviseur'), await server.as('beheer'), await server.visitor()];
  await writeSettings(server.services, { company_vat_number: 'NL000000000B01' });
  await desk(updateDealer, { id: server.ids.company, vat_number: 'BE0123456749', reverse_charge: true });
  await giveWebsiteKey(server);
});

/** The purchase prices and their sums, as text and as cents. The server's port is none. */
const PURCHASE =
  /492,40|371,90|325,79|4\.200,00|4\.140,00|29\.\d{3},\d\d|(?<!\d:)\b(49240|37190|32579|420000|414000|29\d{5})\b/;

const plain = (value) => JSON.stringify(value).replace(/\s/g, ' ');
const mailsTo = async (to) => (await server.mails()).filter((mail) => mail.to === to);
const lastMail = async (to, subject: RegExp) => plain((await mailsTo(to)).findLast((m) => subject.test(m.subject)));
const pdf = async (client, path) => pdfText(await fetchBytes(client, path));
const perRate = ({ vat_rates }) => vat_rates.map((rate) => [rate.percent, rate.vat_cents, rate.total_cents]);
const amounts = ({ total_cents, paid_cents, balance_cents }) => [total_cents, paid_cents, balance_cents];

function expectAll(text: string, ...parts: string[]) {
  for (const part of parts) expect(text).toContain(part);
}

async function sheets(client, path) {
  const all = await readSheets(await fetchBytes(client, path));
  return (place: number, ...columns: string[]) => {
    const { rows } = all[place];
    const top = rows.findIndex((row) => row.includes(columns[0]));
    return rows.slice(top + 1).map((row) => columns.map((heading) => row[rows[top].indexOf(heading)] ?? null));
  };
}

/** As the dialog does. */
async function measure(api, id, place, answers, quantity = undefined) {
  const { lines, version } = await api(measuring.getMeasuring, { id });
  const named = { id, line_id: lines[place].id };
  const { line } = await api(measuring.trySizes, { ...named, answers });
  return api(measuring.correctSizes, { ...named, version, answers: line.answers, quantity });
}

test('a charge on request, on a Belgian quote, measured offline and changed by the desk, agrees to the cent', async () => {
  const receiver = await startReceiver();
  onTestFinished(receiver.stop);
  const events = ['quote.accepted', 'order.placed', 'order.revised'];
  await adviser(dealerIntegrations.createWebhook, { url: receiver.url, events });
  const today = dayOf(server.services.now());

  // The quote. 204 m² of one colour is on request.
  const painted = paintedLine({ quantity: 51, reference: 'Gevel', mounting: null });
  const { id } = await readyQuote(
    adviser,
    {
      ...(await withPartner(adviser, server.ids.users.monteur, {
        price: 500,
        chosen_vat_percent: 6,
        desired_installation_date: addDays(today, 21),
      })),
      customer: { ...CUSTOMER, postcode: '2000', place: 'Antwerpen', country: 'BE' },
      ...{ discount: { cents: 25_000 }, measuring_pending: true, deposit_percent: 30, delivery_weeks: 12 },
    },
    [painted, smallLine()],
  );
  const listed = async () => (await adviser(quotes.listQuotes, {})).data.find((row) => row.id === id);
  const [first] = (await adviser(quotes.getQuote, { id })).order_items;
  await adviser(changeQuoteLines, { id, lines: [{ id: first.id, chosen_vat_percent: 6 }] });
  const { price_request } = await adviser(quotes.askQuotePrice, { id });
  expect(await listed()).toMatchObject({ on_request: true });
  await refusal(adviser(quotes.sendQuote, { id }));
  const quote = await adviser(quotes.decideQuotePrice, {
    id,
    ...yes(await answerRequest(desk, price_request, 700_000)),
  });
  const signedRates = [
    [21, 17_153, 98_834],
    [6, 294_733, 5_206_956],
  ];
  expect(perRate(quote.totals)).toEqual(signedRates);
  expect(await listed()).toMatchObject({ on_request: false, total_cents: 5_305_790 });

  // The customer reads one delivery term, signs at home and pays the deposit.
  await adviser(quotes.sendQuote, { id });
  const [sent] = await mailsTo(CUSTOMER.email);
  expectAll(plain(sent), '53.057,90', '7.420,00');
  const token = sent.blocks
    .find(({ url }) => url)
    .url.split('/')
    .at(-1);
  const offer = await customer(getCustomerQuote, { token });
  expect(perRate(offer.totals)).toEqual(signedRates);
  await customer(acceptAtHome, { token, name: 'D. Şahin', signature: SIGNATURE });
  const confirmation = await pdf(customer, `/api/customer-quote/${token}/pdf`);
  expectAll(confirmation, '44.364,90', '7.420,00', '171,53', '2.947,33', '53.057,90', '15.917,37', '37.140,53');
  expectAll(await lastMail(CUSTOMER.email, /orderbevestiging/), '53.057,90', '15.917,37', '37.140,53');
  for (const text of [confirmation, plain(offer)]) {
    expect(text).toContain('Binnen 12 weken');
    expect(text).not.toMatch(/werkdag|lead_days|verlegd/);
  }
  const deposit = { token, amount_cents: 1_591_737, balance_cents: 5_305_790 };
  const transaction_id = (await customer(payOnline, deposit)).payment_url.split('/').at(-1);
  await adviser(playCustomer, { transaction_id, status: 'completed' });
  const order = { id: (await adviser(getClosing, { id })).order.id };

  // Sizes that turn out as signed keep the desk's price and its lead time.
  await measure(adviser, order.id, 0, { breedte: 2000 });
  expect(await adviser(getOrder, order)).toMatchObject({ lead_days: 30, totals: { total_cents: 2_980_480 } });

  // Measured without a signal, and sent over a bad one. 202 m² is on request anew.
  const phone = await phoneOf(adviser);
  phone.signal = false;
  phone.device.report({ away: true });
  await measure(phone.api, order.id, 0, { breedte: 1000 }, 1);
  await measure(phone.api, order.id, 2, { hoogte: 1000 });
  await phone.sendBadly();
  expect(phone.changes()).toEqual([]);
  await refusal(adviser(measuring.releaseOrder, order));
  await adviser(askOrderPrice, order);
  const asked = (await adviser(measuring.getMeasuring, order)).price_request;
  const answer = await answerRequest(desk, asked, 690_000, { lead_days: 35 });
  await phone.sync();
  expect(phone.stored()).not.toMatch(PURCHASE);
  await adviser(decideOrderPrice, { ...order, ...yes(answer) });
  expect(await adviser(measuring.getMeasuring, order)).toMatchObject({
    customer: { signed_cents: 5_305_790, now_cents: 5_240_302 },
    purchase: { signed_cents: 2_980_480, now_cents: 2_945_769 },
  });
  // Until the release, all of the customer's page is as signed.
  expect((await customer(getCustomerQuote, { token })).totals.total_cents).toBe(5_305_790);
  expect(amounts(await customer(getCustomerLedger, { token }))).toEqual([5_305_790, 1_591_737, 3_714_053]);

  const { lines } = await adviser(measuring.releaseOrder, order);
  expectAll(await lastMail(CUSTOMER.email, /definitieve maten/), '53.057,90', '-654,88', '-106,00', '52.403,02');
  expectAll(await lastMail('adviseur@example.com', /./), '4.140,00', '29.457,69', 'BE0123456749');

  // The desk makes the narrow one wide again, prices the bath once more, and adds freight.
  const proposal = {
    ...order,
    revision: 0,
    lines: [{ ...lines[1], answers: { ...lines[1].answers, breedte: 2000 } }],
    charges: [{ id: newId(), label: 'Vracht', reason: 'Naar Antwerpen', cents: 8500 }],
  };
  const prices = (await desk(tryRevision, proposal)).asked.map(({ key }) => ({ key, list_cents: 700_000 }));
  await desk(reviseOrder, { ...proposal, prices, reason: 'Toch breed', expected_subtotal_cents: 2_972_319 });

  const [erp, shop] = [await newBearer(server, null), await newBearer(server, server.ids.company)];
  const views = [await adviser(getOrder, order), await desk(getDeskOrder, order), await shop(fetchOrder, order)];
  const made = await erp(fetchOrder, order);
  for (const view of [...views, made]) {
    expect(view).toMatchObject({ lead_days: 35, reverse_charge: true, totals: { total_cents: 2_972_319 } });
    expect(perRate(view.totals)).toEqual([[0, 0, 2_972_319]]);
  }
  expect(plain(made)).toContain('"materials"');
  const placed = await pdf(adviser, `/api/order/${order.id}/pdf`);
  expectAll(placed, '24.620,00', '325,79', '4.200,00', '85,00', '120,50', '60,00', '29.723,19', 'BE0123456749');
  expect(placed).not.toMatch(/BTW (21|6)% €/);
  const told = (await mailsTo('adviseur@example.com')).map(plain).find((mail) => mail.includes('Toch breed'));
  expectAll(told, '29.457,69', '120,50', '60,00', '85,00', '29.723,19', 'BE0123456749');
  const exported = await sheets(adviser, '/api/order-export?format=xlsx');
  expect(exported(0, 'Totaal incl. BTW', 'BTW 21%')).toEqual([[29_723.19, 0]]);
  const byLine = await sheets(desk, '/api/admin/order-line-export?format=xlsx');
  expect(byLine(0, 'Totaal excl. BTW', 'BTW %')).toEqual([24_620, 492.4, 325.79, 4200, 85].map((net) => [net, 0]));
  const hooks = Object.fromEntries(
    receiver.got.map(({ body }) => JSON.parse(body)).map(({ type, data }) => [type, data]),
  );
  expect(hooks).toMatchObject({
    'quote.accepted': { total_cents: 5_305_790, charges: [{ label: 'Kleurbad (RAL 6009)', cents: 742_000 }] },
    'order.placed': { subtotal_cents: 2_980_480, reverse_charge: true },
    'order.revised': { subtotal_cents: 2_972_319 },
  });
  expect(perRate(hooks['quote.accepted'])).toEqual(signedRates);

  // The fitter gets the sizes that are made, and no price. No one outside the factory gets materials.
  const fitter = await server.as('monteur');
  const job = await fitter(getAssemblyOrder, { id: views[0].assembly_id });
  expect(job.order_items.map(({ quantity, answers }) => `${quantity} × ${answers.breedte}`)).toEqual([
    '50 × 2000',
    '1 × 2000',
    '1 × 2000',
  ]);
  expect(plain([job, await mailsTo('monteur@example.com')])).not.toMatch(/€|_cents|Kleurbad|Vracht/);
  expect(plain([job, views[0], views[2]])).not.toContain('"materials"');

  // The customer owes what was measured. € 100 back as a price reduction is not asked for again.
  const page = await customer(getCustomerQuote, { token });
  expect(perRate(page.totals)).toEqual([
    [21, 11_348, 65_388],
    [6, 292_920, 5_174_914],
  ]);
  expect(plain([page, offer, confirmation, await mailsTo(CUSTOMER.email)])).not.toMatch(PURCHASE);
  expect(page.delivery).toEqual(offer.delivery.filter(({ label }) => label !== 'Maten'));
  expect(plain(page)).not.toMatch(/Vracht|werkdag|lead_days/);
  const { payments } = await adviser(getLedger, { id });
  await adviser(refundPayment, {
    id: payments[0].id,
    refundable_cents: 1_591_737,
    amount_cents: 10_000,
    reduction: true,
  });
  const owed = await customer(getCustomerLedger, { token });
  for (const ledger of [owed, await adviser(getLedger, { id })])
    expect(amounts(ledger)).toEqual([5_230_302, 1_581_737, 3_648_565]);
  expect(owed.due).toEqual({ kind: 'balance', cents: 3_648_565 });

  // The desk drops the line at 21%. Its € 657 bore € 3,12 of the discount and € 1,25 of that reduction.
  await desk(reviseOrder, { ...order, revision: 1, removed: [lines[2].id], reason: 'Vervalt' });
  const { shortfall, pay_url } = await adviser(getLedger, { id });
  expect([shortfall, pay_url]).toMatchObject([{ cents: 65_700, vat_percent: 21 }, null]);
  await adviser(lowerPrice, { id, amount_cents: 65_700, vat_percent: 21, reason: 'Keuken', settles: shortfall.key });
  const lowered = [
    [21, 0, 0],
    [6, 292_336, 5_164_602],
  ];
  expect(perRate((await customer(getCustomerQuote, { token })).totals)).toEqual(lowered);
  const statement = await pdf(customer, `/api/customer-quote/${token}/statement`);
  for (const text of [statement, await lastMail(CUSTOMER.email, /prijs van uw opdracht/)])
    expectAll(text, '53.057,90', '-654,88', '-100,00', 'Keuken', '-657,00', '51.646,02');
  expect(statement).toContain('2.923,36');
  expect(amounts(await customer(getCustomerLedger, { token }))).toEqual([5_164_602, 1_581_737, 3_582_865]);
  await adviser(recordPayment, { id, method: 'transfer', amount_cents: 3_582_865 });

  const period = `date_from=${today}&date_to=${addDays(today, 1)}`;
  const books = await sheets(adviser, `/api/bookkeeping-export?${period}`);
  expect(books(0, 'Soort', 'Totaal incl. BTW', 'BTW 21%', 'BTW 6%')).toEqual([
    ['Akkoord', 53_057.9, 171.53, 2947.33],
    ['Verschil na inmeten', -654.88, -58.05, -18.13],
    ['Prijsvermindering', -100, -0.22, -5.59],
    ['Prijsvermindering', -657, -113.26, -0.25],
  ]);
  const sums = [
    ['BTW 21%', 0, 0],
    ['BTW 6%', 2923.36, 51_646.02],
    ['Totaal', 2923.36, 51_646.02],
  ];
  expect(books(2, 'Tarief', 'BTW', 'Incl. BTW')).toEqual([...sums, ...sums]);
});
