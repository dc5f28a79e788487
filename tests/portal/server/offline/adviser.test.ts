import { beforeAll, expect, test } from 'vitest';
import * as measuring from '../../../../shared/api/closing/measuring.ts';
import { getCheckoutTicket, requestQuote } from '../../../../shared/api/leads/checkout.ts';
import { getLead, listLeads, setLeadStatus, updateLead } from '../../../../shared/api/leads/leads.ts';
import { getPrice, priceLines } from '../../../../shared/api/lines/products.ts';
import { uploadPhotos } from '../../../../shared/api/quotes/photos.ts';
import { listQuestions, saveQuestion } from '../../../../shared/api/quotes/questions.ts';
import { addQuoteLines, changeQuoteLines, removeQuoteLines } from '../../../../shared/api/quotes/quote-lines.ts';
import * as quotes from '../../../../shared/api/quotes/quotes.ts';
import { priceFollows } from '../../../../shared/offline/marks.ts';
import { problemsOf } from '../../../../shared/quotes/problems.ts';
import { answerKey, lineValues, valuesOf } from '../../../../shared/quotes/values.ts';
import { clashesOf } from '../../../../shared/stores/offline/decisions.ts';
import { saveAsNewQuote } from '../../../../shared/stores/offline/stand-ins/copy-quote.ts';
import { createQuoteEditor } from '../../../../shared/stores/quote-editor.ts';
import { blankPdfs } from '../../../support/blank-pdfs.ts';
import { type Client, refusal } from '../../../support/client.ts';
import { acceptedQuote } from '../../../support/closing.ts';
import { phoneOf } from '../../../support/device.ts';
import { CUSTOMER, phonePhoto, readyQuote, withPartner } from '../../../support/quotes.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';

blankPdfs();
const server = testServer({ catalogue: smallCatalogue() });
let adviser: Client;
let colleague: Client;
beforeAll(async () => {
  [adviser, colleague] = [await server.as('adviseur'), await server.as('dealer')];
  await (await server.as('beheer'))(saveQuestion, { question: 'Stroom?', type: 'yes_no', required: true });
});

const read = (id) => adviser(quotes.getQuote, { id });
const references = ({ order_items }) => order_items.map(({ reference }) => reference);
const sized = (reference, breedte) => smallLine({ reference, answers: { breedte, hoogte: 1000, bediening: 'BAND' } });

async function onTheRoad() {
  const phone = await phoneOf(adviser);
  phone.signal = false;
  phone.device.report({ away: true });
  return phone;
}

/** The quote's page, on this phone. */
async function open({ api }, id) {
  const editor = createQuoteEditor(api, await api(quotes.getQuote, { id }), (await api(listQuestions, {})).questions);
  const type = async (values) => {
    editor.form.change(values);
    expect(await editor.form.flush()).toBe(true);
  };
  return { ...editor, type };
}

const choose = (phone, choice) => phone.device.decide(phone.changes().find(({ refusal }) => refusal).key, choice);

test("the device holds the adviser's own concepts and the products, and no purchase price or grid", async () => {
  const [own, sent, others] = [await readyQuote(adviser), await readyQuote(adviser), await readyQuote(adviser)];
  await adviser(quotes.sendQuote, { id: sent.id });
  await server.db.updateTable('quotes').set({ user_id: server.ids.users.dealer }).where('id', '=', others.id).execute();
  const phone = await phoneOf(adviser);
  // Nor does what a page reads or saves online bring one.
  await phone.api(quotes.getQuote, { id: others.id });
  await phone.api(quotes.updateQuote, { id: own.id, comment: 'Online' });
  const { id } = await phone.api(quotes.createQuote, { lines: [smallLine()] });
  await phone.api(quotes.getQuote, { id });
  phone.signal = false;
  await phone.api(addQuoteLines, { id, lines: [{ ...own.order_items[0], id: 'kopie' }] });

  expect((await phone.api(quotes.listQuotes, {})).data.map((row) => row.id)).toEqual([id, own.id]);
  expect(await phone.api(quotes.getQuote, { id: own.id })).toMatchObject({ comment: 'Online', total_cents: 99_300 });
  expect(phone.stored()).not.toMatch(new RegExp(`\\b(${own.order_items[0].purchase_cents}|65200|65700|75000)\\b`));
  expect((await refusal(phone.api(getPrice, { product_isp_code: 'LUIK' }))).body.price_follows).toBe(true);
  const { lines } = await phone.api(priceLines, { lines: [sized('Past', 900), sized('Te breed', 2001)] });
  expect(lines).toMatchObject([{ makeable: true, consumer_cents: null }, { notice: expect.stringContaining('2000') }]);
});

test('five windows in a new quote arrive once, though the connection drops at every step', async () => {
  const count = async () => (await adviser(quotes.listQuotes, {})).total;
  const [phone, before] = [await onTheRoad(), await count()];
  const { id } = await phone.api(quotes.createQuote, {});
  const windows = ['Keuken', 'Hal', 'Zolder', 'Bad', 'Schuur', 'Fout'].map((name, at) => sized(name, 800 + at * 200));
  for (const line of windows) await phone.api(addQuoteLines, { id, lines: [line] });
  const page = await open(phone, id);
  const { questions } = await phone.api(listQuestions, {});
  const { paths } = await phone.api(uploadPhotos, { files: [await phonePhoto()] });
  await page.write((basis) => phone.api(removeQuoteLines, { ...basis, ids: [windows[5].id] }));
  await page.type(lineValues(windows[1].id, { quantity: 2, mounting: 'OPKOZIJN' }));
  await page.type({ user_id: server.ids.users.monteur, images: paths, [answerKey(questions[0].id)]: 'Nee' });
  for (const [name, value] of Object.entries(CUSTOMER)) await page.type({ [name]: value });
  await page.type({ [answerKey(questions[0].id)]: 'Ja', discount: { basis_points: 500 }, place: 'Soest' });

  const shown = page.$quote.get();
  expect([shown, ...shown.order_items].every(priceFollows)).toBe(true);
  expect([shown.totals.on_request, problemsOf(shown, questions)]).toEqual([true, []]);
  expect((await refusal(phone.api(quotes.sendQuote, { id }))).body.waits).toBe(true);
  expect(phone.changes()).toHaveLength(8);

  await phone.sendBadly();
  expect([phone.changes(), await count()]).toEqual([[], before + 1]);
  // The page still has the local id.
  const saved = await phone.api(quotes.getQuote, { id });
  expect(references(saved)).toEqual(['Keuken', 'Hal', 'Zolder', 'Bad', 'Schuur']);
  expect(valuesOf(saved)).toEqual({ ...valuesOf(shown), images: [expect.stringMatching(/^photo\//)] });
  const looks = ({ order_items }) => order_items.map(({ title, summary, drawing }) => [title, summary, drawing]);
  expect(looks(saved)).toEqual(JSON.parse(JSON.stringify(looks(shown))));
  expect(saved.total_cents).toBe(0.95 * (3 * 65_200 + 3 * 65_700));
  expect((await phone.api(quotes.sendQuote, { id })).status).toBe('succes');
});

test('a lead is noted on and becomes a quote, whose lines can be changed before they exist', async () => {
  const [visitor, shop] = [await server.visitor(), 'pk_demo'];
  const { ticket } = await visitor(getCheckoutTicket, { shop });
  server.advance(60_000);
  const lines = [sized('Voor', 900), sized('Achter', 1500)];
  const lead = await visitor(requestQuote, { shop, ticket, ...CUSTOMER, consent: true, lines });
  const phone = await onTheRoad();
  expect((await phone.api(listLeads, { search: 'sahin' })).data).toMatchObject([{ id: lead.id }]);
  await phone.api(setLeadStatus, { id: lead.id, status: 'In behandeling', base: { status: 'Niet opgepakt' } });
  await phone.api(updateLead, { id: lead.id, note: 'Bel', base: { note: '' } });
  await phone.api(updateLead, {
    id: lead.id,
    note: 'Bellen',
    place: 'Soest',
    base: { note: 'Bel', place: CUSTOMER.place },
  });
  const { id } = await phone.api(quotes.createQuoteFromLead, { lead: lead.id });
  expect((await phone.api(getLead, lead)).quotes).toMatchObject([{ id }]);
  const page = await open(phone, id);
  const [first, second] = page.$quote.get().order_items;
  await page.type({ ...lineValues(second.id, { reference: 'Tuin' }), house_number: '5' });
  await page.write((basis) => phone.api(removeQuoteLines, { ...basis, ids: [first.id] }));

  await phone.sendBadly();
  const { note, quotes: made } = await adviser(getLead, lead);
  expect([phone.changes(), note, made.length]).toEqual([[], 'Bellen', 1]);
  const quote = await read(made[0].id);
  expect([references(quote), quote.customer]).toMatchObject([['Tuin'], { place: 'Soest', house_number: '5' }]);
});

test.each([
  ['mine', 'Van mij', 3],
  ['theirs', 'Van hen', 4],
])(
  'where a colleague changed the same fields both show, and the choice for %s keeps the rest',
  async (choice, comment, quantity) => {
    const { id, order_items } = await readyQuote(adviser);
    const [{ id: line }] = order_items;
    const phone = await onTheRoad();
    await (await open(phone, id)).type({
      comment: 'Van mij',
      place: 'Soest',
      ...lineValues(line, { quantity: 3, reference: 'Hal' }),
    });
    await colleague(quotes.updateQuote, { id, comment: 'Van hen', follow_up_note: 'Blijft' });
    await colleague(changeQuoteLines, { id, lines: [{ id: line, quantity: 4 }] });
    await phone.reconnect();

    expect(await read(id)).toMatchObject({ comment: 'Van hen', order_items: [{ quantity: 4 }] });
    expect((await refusal(phone.api(quotes.sendQuote, { id }))).message).toContain('Op dit apparaat');
    expect(clashesOf(phone.changes()[0])).toEqual([{ path: `lines.${line}.quantity`, mine: 3, theirs: 4 }]);
    await choose(phone, choice);
    expect(clashesOf(phone.changes()[0])).toEqual([{ path: 'comment', mine: 'Van mij', theirs: 'Van hen' }]);
    await choose(phone, choice);
    const rest = { follow_up_note: 'Blijft', customer: { place: 'Soest' } };
    expect(await read(id)).toMatchObject({ comment, order_items: [{ quantity, reference: 'Hal' }], ...rest });
  },
);

test('neither a sending nor a changed line is undone unasked', async () => {
  const [sent, changed] = [await readyQuote(adviser), await readyQuote(adviser)];
  const phone = await onTheRoad();
  await phone.api(addQuoteLines, { id: sent.id, lines: [sized('Erbij', 900)] });
  await phone.api(removeQuoteLines, { id: changed.id, ids: [changed.order_items[0].id] });
  await colleague(quotes.sendQuote, { id: sent.id });
  await colleague(changeQuoteLines, { id: changed.id, lines: [{ id: changed.order_items[0].id, quantity: 7 }] });
  await phone.reconnect();
  expect([(await read(sent.id)).status, references(await read(changed.id))]).toEqual(['Verstuurd', ['Keuken']]);

  await choose(phone, 'insist');
  await choose(phone, 'insist');
  expect(await read(sent.id)).toMatchObject({ status: 'Concept', order_items: [{}, { reference: 'Erbij' }] });
  expect(references(await read(changed.id))).toEqual([]);
});

test('work on a quote that was removed meanwhile becomes a new one, photos included', async () => {
  const part = { id: 'zender', product: 'part', part: { code: 'ZENDER' }, quantity: 1, reference: 'Los' };
  const { id } = await readyQuote(adviser, await withPartner(adviser, server.ids.users.monteur), [smallLine(), part]);
  const phone = await onTheRoad();
  await phone.api(addQuoteLines, { id, lines: [sized('Erbij', 900)] });
  await colleague(quotes.deleteQuote, { id });
  await phone.reconnect();
  const made = await saveAsNewQuote(phone.device, phone.changes()[0].record);
  await phone.sync();
  const quote = await phone.api(quotes.getQuote, { id: made });
  expect([phone.changes(), references(quote)]).toEqual([[], ['Keuken', 'Los', 'Erbij']]);
  expect(quote).toMatchObject({ customer: CUSTOMER, assembly: { images: [expect.stringMatching(/^photo\//)] } });
});

test('a window that a new catalogue refuses stays in the quote with its reason, until it is mended there', async () => {
  const { id } = await readyQuote(adviser);
  const phone = await onTheRoad();
  const lines = [sized('Smal', 450), sized('Goed', 900)];
  await phone.api(addQuoteLines, { id, lines });
  const stricter = smallCatalogue();
  stricter.products[0].features[0].min = 500;
  await server.publish(stricter);
  await phone.reconnect();

  const [, refused, fine] = (await phone.api(quotes.getQuote, { id })).order_items;
  expect([refused, fine]).toMatchObject([
    { makeable: false, notice: expect.stringContaining('500'), answers: { breedte: 450 } },
    { makeable: true },
  ]);
  const { answers } = refused;
  await phone.api(changeQuoteLines, {
    id,
    lines: [{ id: refused.id, answers: { ...answers, breedte: 500 }, base: { answers } }],
  });
  await phone.sync();
  expect([phone.changes(), references(await read(id))]).toEqual([[], ['Keuken', 'Smal', 'Goed']]);
  await server.publish(smallCatalogue());
});

/** As the dialog does. */
async function measure({ api }, id, place, answers, quantity = undefined) {
  const { lines, version } = await api(measuring.getMeasuring, { id });
  const named = { id, line_id: lines[place].id };
  const { line } = await api(measuring.trySizes, { ...named, answers });
  return api(measuring.correctSizes, { ...named, version, answers: line.answers, quantity });
}

const widths = ({ lines }) => lines.map(({ quantity, answers }) => `${quantity} × ${answers.breedte}`);

test('final sizes are checked on the device and arrive once; releasing waits', async () => {
  const lines = [smallLine({ quantity: 3 }), sized('Hal', 900)];
  const { order_id: id } = await acceptedQuote(adviser, { measuring_pending: true }, lines);
  const online = await adviser(measuring.getMeasuring, { id });
  const tooWide = { id, line_id: online.lines[1].id, answers: { breedte: 2500 } };
  const phone = await onTheRoad();
  expect(phone.stored()).not.toMatch(new RegExp(`\\b${online.purchase.now_cents}\\b`));
  expect(await phone.api(measuring.trySizes, tooWide)).toEqual(await adviser(measuring.trySizes, tooWide));

  await measure(phone, id, 0, { breedte: 1990 }, 1);
  await measure(phone, id, 1, { breedte: 1980 });
  await measure(phone, id, 2, { breedte: 1111 });
  const shown = await measure(phone, id, 2, { breedte: 1100 });
  expect([widths(shown), priceFollows(shown)]).toEqual([['2 × 2000', '1 × 1980', '1 × 1100'], true]);
  expect((await refusal(phone.api(measuring.releaseOrder, shown))).body.waits).toBe(true);

  await phone.sendBadly();
  const saved = await adviser(measuring.getMeasuring, { id });
  expect([phone.changes(), widths(saved)]).toEqual([[], widths(shown)]);
  expect(saved.lines.map(({ changes }) => changes)).toEqual(shown.lines.map(({ changes }) => changes));
  expect(saved.customer.now_cents - saved.customer.signed_cents).toBe(500);
});

test("final sizes do not replace a colleague's unasked", async () => {
  const { order_id: id } = await acceptedQuote(adviser, { measuring_pending: true });
  const phone = await onTheRoad();
  await measure(phone, id, 0, { breedte: 1990 });
  await measure({ api: colleague }, id, 0, { breedte: 1950 });
  await phone.reconnect();
  expect(widths(phone.device.theirs(phone.changes()[0].record))).toEqual(['1 × 1950']);
  await choose(phone, 'insist');
  expect(widths(await adviser(measuring.getMeasuring, { id }))).toEqual(['1 × 1990']);
});
