import { beforeAll, expect, test } from 'vitest';
import { DEMO_PASSWORD } from '../../../../portal/server/demo/accounts.ts';
import { linkToken } from '../../../../portal/server/quotes/link.ts';
import { handOverAssembly } from '../../../../shared/api/assembly/assembly.ts';
import { confirmQuote } from '../../../../shared/api/closing/closing.ts';
import { acceptAtHome, getCustomerQuote } from '../../../../shared/api/closing/customer-quote.ts';
import { correctSizes, getMeasuring, releaseOrder } from '../../../../shared/api/closing/measuring.ts';
import { leaveKiosk } from '../../../../shared/api/kiosk/kiosk.ts';
import { cancelOrder } from '../../../../shared/api/orders/orders.ts';
import { getLedger } from '../../../../shared/api/payments/payments.ts';
import { listQuestions, saveQuestion } from '../../../../shared/api/quotes/questions.ts';
import { deleteQuote, getQuote, sendQuote, updateQuote } from '../../../../shared/api/quotes/quotes.ts';
import { answerKey, lineKey } from '../../../../shared/quotes/values.ts';
import { createEditDraft } from '../../../../shared/stores/edit-draft.ts';
import { createQuoteEditor } from '../../../../shared/stores/quote-editor.ts';
import { assemblyOrder } from '../../../support/assembly.ts';
import { type Client, fetchBytes, refusal } from '../../../support/client.ts';
import { acceptedQuote, BOTH, SIGNATURE } from '../../../support/closing.ts';
import { memoryStorage } from '../../../support/network.ts';
import { readyQuote, withPartner } from '../../../support/quotes.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';

const server = testServer({ catalogue: smallCatalogue() });
let adviser: Client;
let colleague: Client;
let parent: number;
let followUp: number;

beforeAll(async () => {
  [adviser, colleague] = [await server.as('adviseur'), await server.as('dealer')];
  const admin = await server.as('beheer');
  [{ id: parent }] = (await admin(saveQuestion, { question: 'Stroom?', type: 'yes_no', required: false })).questions;
  const child = { question: 'Waar?', type: 'open', required: true, parent_question_id: parent, parent_answer: 'Ja' };
  [{ id: followUp }] = (await admin(saveQuestion, child)).questions[0].child_questions;
});

const read = (id) => adviser(getQuote, { id });

async function pageOn(id, tab = memoryStorage()) {
  const { questions } = await adviser(listQuestions, {});
  return createQuoteEditor(adviser, await read(id), questions, createEditDraft('quote', { tab }));
}

async function sent(changes = {}) {
  const { id } = await readyQuote(adviser, changes);
  await adviser(sendQuote, { id });
  const quote = await read(id);
  return { ...quote, token: linkToken(server.services, quote) };
}

test("a page left open saves its own field and shows a colleague's; the same field waits for the user", async () => {
  const { id, order_items } = await readyQuote(adviser);
  const { form } = await pageOn(id);
  const reference = lineKey(order_items[0].id, 'reference');
  await colleague(updateQuote, { id, discount: { cents: 5000 } });
  form.change({ [reference]: 'Zolder ' });
  expect(await form.flush()).toBe(true);
  expect(form.$values.get()).toMatchObject({ discount: { cents: 5000 }, [reference]: 'Zolder ' });

  await colleague(updateQuote, { id, comment: 'Van de ander' });
  form.change({ comment: 'Van mij' });
  expect([await form.flush(), form.$values.get().comment, (await read(id)).comment]).toEqual([
    false,
    'Van mij',
    'Van de ander',
  ]);
  await form.overrule();
  expect(await read(id)).toMatchObject({
    comment: 'Van mij',
    discount: { cents: 5000 },
    order_items: [{ reference: 'Zolder' }],
  });
});

test('a page left open does not undo a sending that it has not seen', async () => {
  const { id } = await readyQuote(adviser);
  const { form } = await pageOn(id);
  await colleague(sendQuote, { id });
  form.change({ follow_up_note: 'Nabellen' });
  expect(await form.flush()).toBe(true);
  form.change({ comment: 'Te laat' });
  expect(await form.flush()).toBe(false);
  expect(await read(id)).toMatchObject({ status: 'Verstuurd', follow_up_note: 'Nabellen', comment: '' });
});

test('the answer to a follow-up comes back with its question', async () => {
  const { id } = await readyQuote(adviser);
  const { form } = await pageOn(id);
  const answers = [];
  for (const changes of [
    { [answerKey(parent)]: 'Ja', [answerKey(followUp)]: 'Links' },
    { [answerKey(parent)]: 'Nee' },
    { [answerKey(parent)]: 'Ja' },
  ]) {
    form.change(changes);
    await form.flush();
    answers.push((await read(id)).question_answers.map(({ answer }) => answer));
  }
  expect(answers).toEqual([['Ja', 'Links'], ['Nee'], ['Ja', 'Links']]);
});

test("a quote's draft of the first release is saved", async () => {
  const { id, version, order_items } = await readyQuote(adviser);
  const lines = { [order_items[0].id]: { reference: 'Oud', quantity: 4, mounting: null } };
  const draft = { format: 1, version, changes: { lines, answers: { [parent]: 'Nee' } }, held: {} };
  await (await pageOn(id, memoryStorage({ 'lamel:draft:quote': JSON.stringify(draft) }))).form.flush();
  expect(await read(id)).toMatchObject({
    order_items: [{ reference: 'Oud', quantity: 4 }],
    question_answers: [{ answer: 'Nee' }],
  });
});

test('a discount above the total holds sending and signing back', async () => {
  const { id } = await readyQuote(adviser, { discount: { cents: 99_301 } });
  for (const call of [() => adviser(sendQuote, { id }), () => adviser(confirmQuote, { id, ...BOTH })])
    expect((await refusal(call())).errors).toEqual({ discount: ['De korting is hoger dan het totaal.'] });
  await adviser(updateQuote, { id, discount: { cents: 99_300 } });
  await adviser(sendQuote, { id });
});

test('an answer that opens a required follow-up makes a sent quote incomplete', async () => {
  const { id, token } = await sent(await withPartner(adviser, server.ids.users.monteur));
  const answer = (text) => adviser(updateQuote, { id, question_answers: [{ question_id: parent, answer: text }] });
  expect((await answer('Nee')).status).toBe('Verstuurd');
  expect((await answer('Ja')).status).toBe('Concept');
  const visitor = await server.visitor();
  expect((await refusal(visitor(acceptAtHome, { token, name: 'D. Şahin', signature: SIGNATURE }))).status).toBe(410);
  expect((await refusal(adviser(confirmQuote, { id, ...BOTH }))).errors).toHaveProperty([
    `question_answers.${followUp}`,
  ]);
});

test('removing a revised quote keeps what was sent, and its link names the dealer', async () => {
  const { id, token, pdf_path } = await sent();
  const pdf = await fetchBytes(adviser, `/storage/${pdf_path}`);
  await adviser(updateQuote, { id, comment: 'Anders' });
  await adviser(deleteQuote, { id });
  expect(await read(id)).toMatchObject({ status: 'Afgewezen', rejection_reason: 'Ingetrokken' });
  expect((await fetchBytes(adviser, `/storage/${pdf_path}`)).equals(pdf)).toBe(true);
  const { status, body } = await refusal((await server.visitor())(getCustomerQuote, { token }));
  expect([status, body.seller.email]).toEqual([410, 'adviseur@example.com']);
});

test('a release of other sizes than were shown is refused, also when a colleague has made it', async () => {
  const { order_id: id } = await acceptedQuote(adviser, { measuring_pending: true });
  const { version, lines } = await adviser(getMeasuring, { id });
  const corrected = await colleague(correctSizes, { id, line_id: lines[0].id, answers: { breedte: 1900 } });
  await colleague(releaseOrder, { id, version: corrected.version });
  expect((await refusal(adviser(releaseOrder, { id, version }))).status).toBe(409);
  expect((await colleague(releaseOrder, { id, version: corrected.version })).status).toBe('Nieuw');
});

test('a handover is for the lines that the customer was shown', async () => {
  const { id, line_id } = await assemblyOrder(adviser, server.ids.users.monteur);
  const sign = (line_ids) => adviser(handOverAssembly, { id, name: 'D. Şahin', signature: SIGNATURE, line_ids });
  expect((await refusal(sign([line_id, 'vervallen']))).status).toBe(409);
  expect((await sign([line_id])).status).toBe('installed');
});

test('the ledger says when the order is cancelled', async () => {
  const { id, order_id } = await acceptedQuote(adviser);
  expect((await adviser(getLedger, { id })).order_cancelled).toBe(false);
  await adviser(cancelOrder, { id: order_id });
  expect((await adviser(getLedger, { id })).order_cancelled).toBe(true);
});

test('taking over a kiosk cart keeps what the visitor typed, also half an address', async () => {
  const customer = { first_name: 'Ada', last_name: 'Bakker', email: 'Ada@voor' };
  const input = { password: DEMO_PASSWORD, lines: [smallLine()], customer, comment: 'Liefst in mei' };
  const { link } = await adviser(leaveKiosk, input);
  expect(await read(Number(link.split('/').at(-1)))).toMatchObject({
    customer: { ...customer, email: 'ada@voor' },
    follow_up_note: 'Liefst in mei',
  });
});
