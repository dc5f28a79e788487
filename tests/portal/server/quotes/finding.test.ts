import { beforeAll, expect, test } from 'vitest';
import { getLead, listLeads } from '../../../../shared/api/leads/leads.ts';
import { deleteQuestion, listQuestions, moveQuestion, saveQuestion } from '../../../../shared/api/quotes/questions.ts';
import * as api from '../../../../shared/api/quotes/quotes.ts';
import { allQuestions } from '../../../../shared/quotes/questions.ts';
import { dayOf, startOfDay } from '../../../../shared/text/dates.ts';
import { type Client, refusal } from '../../../support/client.ts';
import { pdfText } from '../../../support/pdf.ts';
import { quotePdf } from '../../../support/quotes.ts';
import { testServer } from '../../../support/server.ts';

const server = testServer({ demo: true });
let adviser: Client;
beforeAll(async () => {
  adviser = await server.as('adviseur');
});

const names = async (input) =>
  (await adviser(api.listQuotes, input)).data.map(({ customer_name }) => customer_name.split(' ')[0]);
const quoteOf = async (search) => adviser(api.getQuote, { id: (await adviser(api.listQuotes, { search })).data[0].id });

test('the list searches, filters and sorts', async () => {
  const day = dayOf((await quoteOf('marit')).created_at);
  expect(await names({ date_from: day, date_to: day })).toEqual(['Marit']);
  expect(await names({ search: 'przykład zolder' })).toEqual(['Łukasz']);
  expect(await names({ search: '%' })).toEqual([]);
  expect(await names({ status: 'Afgewezen', user_id: server.ids.users.adviseur })).toEqual(['Noor']);
  expect(await names({ user_id: server.ids.users.beheer })).toEqual([]);
  expect(await names({ due: true, sort_by: 'follow_up_date', sort_direction: 'asc' })).toEqual(['Łukasz', 'Marit']);
  const totals = (await adviser(api.listQuotes, { sort_by: 'total_price' })).data.map(({ total_cents }) => total_cents);
  expect(totals).toEqual(totals.toSorted((a, b) => b - a));
  expect((await (await server.as('dealer2'))(api.listQuotes, { search: 'marit' })).total).toBe(0);
});

test('a Dutch day starts an hour or two before UTC does', () => {
  const starts = ['2026-01-15', '2026-03-29', '2026-03-30', '2026-10-25', '2026-10-26'].map(startOfDay);
  expect(starts.map((moment) => moment.slice(5, 13))).toEqual([
    '01-14T23',
    '03-28T23',
    '03-29T22',
    '10-24T22',
    '10-25T23',
  ]);
});

test("a demo quote gets its PDF when it is first asked for, with that day's date", async () => {
  const { id, valid_until } = await quoteOf('marit');
  const [first, second] = await Promise.all([quotePdf(adviser, id), quotePdf(adviser, id)]);
  expect(second).toEqual(first);
  expect(await pdfText(first)).toContain(valid_until.split('-').reverse().join('-'));
});

test('a quote from a lead has its products and a customer of its own', async () => {
  const dealer = await server.as('dealer');
  const lead = await dealer(getLead, { id: (await dealer(listLeads, { search: 'Sanne' })).data[0].id });
  const { id } = await dealer(api.createQuoteFromLead, { lead });
  const quote = await dealer(api.updateQuote, { id, customer: { first_name: 'Anders' } });
  expect(quote).toMatchObject({
    totals: lead.totals,
    lead_value: lead.id,
    lead_comment: lead.comment,
    customer: { email: lead.email },
  });
  expect(await dealer(getLead, { id: lead.id })).toMatchObject({
    status: 'Offerte',
    first_name: 'Sanne',
    related_order_ids: [id],
  });
  await dealer(api.deleteQuote, { id });
  expect(await dealer(getLead, { id: lead.id })).toMatchObject({ status: 'In behandeling', related_order_ids: [] });
});

test('a date in the past, a stranger as partner and a lead that is not there are refused at their field', async () => {
  const { id } = await quoteOf('iris');
  const changes = { follow_up_date: '2020-01-01', lead_value: 999_999 };
  for (const [field, value] of Object.entries(changes))
    expect(Object.keys((await refusal(adviser(api.updateQuote, { id, [field]: value }))).errors)).toEqual([field]);
  for (const data of [{ user_id: server.ids.users.dealer2 }, { desired_installation_date: '2020-01-01 00:00:00' }])
    expect((await refusal(adviser(api.updateQuoteAssembly, { order_id: id, data }))).status).toBe(422);
});

test('nested questions are asked, and kept, only under the answer that leads to them', async () => {
  const { id } = await quoteOf('iris');
  const all = allQuestions((await adviser(listQuestions, {})).questions);
  const [ladder, lift, other] = ['Is alles', 'Is er ruimte', 'Hoe is'].map((start) =>
    all.find(({ question }) => question.startsWith(start)),
  );
  const answer = ({ id: question_id }, text) =>
    adviser(api.saveAnswers, { quotation_id: id, answers: [{ question_id, answer: text }] });
  const held = async () => (await refusal(adviser(api.sendQuote, { id }))).message;
  expect((await refusal(answer(ladder, 'Misschien'))).status).toBe(422);
  await answer(ladder, 'Nee');
  expect(await held()).toBe(`De volgende verplichte vragen zijn nog niet beantwoord: ${lift.question}`);
  await answer(lift, 'Nee');
  await answer(other, '  ');
  expect(await held()).toContain(other.question);
  await answer(other, 'Via het dak');
  expect(await adviser(api.getAnswers, { id })).toHaveLength(5);
  expect((await answer(ladder, 'Ja')).question_answers).toHaveLength(3);
  await adviser(api.sendQuote, { id });
});

test('the sales desk orders and removes questions, and cannot strand a follow-up', async () => {
  const desk = await server.as('beheer');
  const [wall, power] = (await adviser(listQuestions, {})).questions;
  const refused = async (question) => Object.keys((await refusal(desk(saveQuestion, question))).errors);
  expect(await refused({ ...power, type: 'open' })).toEqual(['type']);
  expect(await refused({ ...wall, options: ['Hout', ' Hout ', ''] })).toEqual(['options']);
  expect(await refused({ ...power.child_questions[0], parent_answer: 'Soms' })).toEqual(['parent_answer']);
  expect((await desk(moveQuestion, { id: power.id, direction: 'up' })).questions.slice(0, 2)).toEqual([power, wall]);
  const moves = server.db.selectFrom('audit').select('subject_id').where('action', '=', 'question.moved');
  expect(await moves.execute()).toEqual([{ subject_id: power.id }]);
  expect(allQuestions((await desk(deleteQuestion, { id: power.id })).questions)).toHaveLength(5);
  expect((await quoteOf('marit')).question_answers).toContainEqual({
    question_id: power.id,
    question: power.question,
    answer: 'Ja',
  });
});
