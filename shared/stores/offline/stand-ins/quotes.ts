import { getLead } from '../../../api/leads/leads.ts';
import { getQuoteDefaults } from '../../../api/offline/device.ts';
import { listQuestions } from '../../../api/quotes/questions.ts';
import { type Quote, SELF_ASSEMBLY } from '../../../api/quotes/quote.ts';
import type { QuoteChanges } from '../../../api/quotes/quote-changes.ts';
import * as api from '../../../api/quotes/quotes.ts';
import type { Fields } from '../../../api/values.ts';
import { localName } from '../../../offline/local-ids.ts';
import { toEuros } from '../../../pricing/money.ts';
import { isDecided } from '../../../quotes/lifecycle.ts';
import { askedQuestions } from '../../../quotes/questions.ts';
import { dayOf } from '../../../text/dates.ts';
import { changeTitles as titles } from '../texts.ts';
import { isCallTo, reader, type StandIns, type View, waiter, writerOf } from '../types.ts';
import { pageOf } from './page-of.ts';
import { blankQuote, completed, despiteSending, isConcept, quoteRecord, waitingOn } from './quote-record.ts';
import { unpricedLine } from './unpriced-line.ts';

const writer = writerOf<Quote>();
const creating = {
  title: titles.newQuote,
  creates: true,
  record: (_: unknown, id: number): string => quoteRecord({ id }),
  answer: ({ id }: Quote): { id: number; order_id: number } => ({ id, order_id: id }),
};

function answered(quote: Quote, given: QuoteChanges['question_answers'], view: View): Quote['question_answers'] {
  if (!given) return quote.question_answers;
  const answers = [...given, ...quote.question_answers].map((one) => ({ ...one, answer: one.answer ?? '' }));
  return askedQuestions(view.get(listQuestions, {})?.questions ?? [], answers).flatMap(({ id, question }) => {
    const answer = answers.find(({ question_id }) => question_id === id)?.answer;
    return answer ? { question_id: id, question, answer } : [];
  });
}

function updated(quote: Quote, input: QuoteChanges, view: View): Quote {
  const { id: _, version: __, editor: ___, base: ____, customer, assembly, added_prices, ...own } = input;
  const priced = <T extends { price_cents?: number; chosen_vat_percent?: number | null }>(amount: T): T => ({
    ...amount,
    price: toEuros(amount.price_cents ?? 0),
    consumer_vat_percent: amount.chosen_vat_percent ?? quote.consumer_vat_percent,
  });
  const blank = { type: 'fixed', label: '', price_cents: 0, vat_included: false, chosen_vat_percent: null };
  const partner = assembly?.user_id;
  const self_assembly = partner === undefined ? (own.self_assembly ?? quote.self_assembly) : partner === SELF_ASSEMBLY;
  const next = {
    ...{ ...quote, ...own, self_assembly },
    customer: { ...quote.customer, ...customer },
    assembly: priced({ ...quote.assembly, ...assembly, ...(self_assembly && { user_id: null }) }),
    added_prices: added_prices?.map((line) => priced({ ...blank, ...line })) ?? quote.added_prices,
    question_answers: answered(quote, input.question_answers, view),
  };
  return completed(next as Quote, view);
}

/** Field by field, as the server merges them. */
function overlaid(under: Fields = {}, over: Fields = {}): Fields {
  const part = (name: string): Fields => ({ ...(under[name] as Fields), ...(over[name] as Fields) });
  return { ...under, ...over, customer: part('customer'), assembly: part('assembly') };
}

/** Two saves as one: the last values, from the first base. */
function joined(first: QuoteChanges, last: QuoteChanges): Fields {
  const answers = new Map(first.question_answers?.map((one) => [one.question_id, one]));
  for (const one of last.question_answers ?? [])
    answers.set(one.question_id, { ...one, base: (answers.get(one.question_id) ?? one).base });
  return {
    ...overlaid(first, last),
    version: first.version,
    question_answers: answers.size > 0 ? [...answers.values()] : undefined,
    base: overlaid(last.base as Fields, first.base as Fields),
  };
}

const writers = [
  writer(api.createQuote, {
    ...creating,
    takes: (_, { lines }, view) => !lines && !!view.get(getQuoteDefaults, {}),
    apply: (_, __, change, view) => blankQuote(change, view),
  }),
  writer(api.createQuoteFromLead, {
    ...creating,
    takes: (_, { lead }, view) => !!view.get(getLead, { id: lead }),
    apply(_, { lead: id }, change, view) {
      const [quote, lead] = [blankQuote(change, view), view.get(getLead, { id })];
      if (!lead) return quote;
      // The lead has the prices of its day.
      const order_items = lead.order_items.map((line, place) =>
        unpricedLine(view, { ...line, id: localName(change.at, place) }),
      );
      const customer = { ...lead.customer, id: 0 };
      return completed({ ...quote, order_items, customer, lead_value: id, lead_comment: lead.comment }, view);
    },
    learn: ({ order_items }, _, { at }) => order_items.map(({ id }, place) => [localName(at, place), id]),
  }),
  writer(api.updateQuote, {
    title: titles.quote,
    record: quoteRecord,
    takes: isConcept,
    prepare: (input, quote) => waitingOn({ base: {}, ...input }, quote),
    apply: (quote, input, _, view) => updated(quote, input, view),
    absorb(input, earlier) {
      const last = earlier.findLast((change) => isCallTo(change, api.updateQuote));
      return last && { ...last, input: joined(last.input as QuoteChanges, input) };
    },
    insist: despiteSending,
  }),
];

const readers = [
  reader(api.listQuotes, ({ status, user_id, date_from = '', date_to = '9', due, ...query }, view) => {
    const isDue = (quote: Quote): boolean => !isDecided(quote) && (quote.follow_up_date ?? '9') <= dayOf(new Date());
    const found = view
      .all(api.getQuote)
      .filter((quote) => (status ?? quote.status) === quote.status && (!user_id || quote.user_id === Number(user_id)))
      .filter((quote) => dayOf(quote.created_at) >= date_from && dayOf(quote.created_at) <= date_to)
      .filter((quote) => !due || isDue(quote));
    return pageOf(found, query, {
      words: ({ number, customer: { id: _, ...customer } }) => [number, ...Object.values(customer)],
    });
  }),
];

const BY_SERVER = [
  api.sendQuote,
  api.copyQuote,
  api.deleteQuote,
  api.rejectQuote,
  api.refreshQuote,
  api.askQuotePrice,
  api.decideQuotePrice,
];

export const quotes: StandIns = {
  readers,
  writers,
  waiters: [
    ...BY_SERVER.map((endpoint) => waiter(endpoint, quoteRecord)),
    waiter(api.previewQuote, ({ orderId }) => quoteRecord({ id: orderId })),
  ],
  adopts(path, record, user) {
    const quote = record as Quote;
    return isConcept(quote) && quote.user_id === user.id && path === quoteRecord(quote);
  },
};
