import { type CustomerFields, NO_CUSTOMER } from '../../../shared/api/customers/customers.ts';
import type { Line, LineChange } from '../../../shared/api/line.ts';
import { type AddedPrice, type Quote, type QuoteAssembly, SELF_ASSEMBLY } from '../../../shared/api/quotes/quote.ts';
import type { QuoteChanges } from '../../../shared/api/quotes/quote-changes.ts';
import type { GivenAnswer } from '../../../shared/quotes/questions.ts';

export type PriceLine = Pick<AddedPrice, 'label' | 'price_cents' | 'vat_included'>;
export type LineFields = Pick<Line, 'reference' | 'quantity' | 'mounting'>;

const CUSTOMER = Object.keys(NO_CUSTOMER) as (keyof CustomerFields)[];
const ASSEMBLY = [
  'title',
  'price_cents',
  'vat_included',
  'content',
  'images',
  'user_id',
  'desired_installation_date',
  'desired_installation_comment',
] as const;
const OWN = ['discount', 'measuring_pending', 'lead_value', 'comment', 'follow_up_note', 'follow_up_date'] as const;

/** All that is typed on the page, flat, so that each field is saved and kept by itself. `user_id` can be `SELF_ASSEMBLY`. */
export interface Values extends CustomerFields, Omit<QuoteAssembly, 'price'>, Pick<Quote, (typeof OWN)[number]> {
  added_prices: PriceLine[];
  /** By line id. */
  lines: Record<string, LineFields>;
  /** By question id. */
  answers: Record<string, string>;
}

/** The quote as it will be once the values are saved. */
export type Draft = Omit<Quote, 'added_prices' | 'question_answers'> & {
  added_prices: PriceLine[];
  question_answers: GivenAnswer[];
};

function pick<T extends object, K extends keyof T>(from: T, keys: readonly K[]): Pick<T, K> {
  return Object.fromEntries(keys.filter((key) => key in from).map((key) => [key, from[key]])) as Pick<T, K>;
}

const lineFields = (line: Line): LineFields => pick(line, ['reference', 'quantity', 'mounting']);

const answerList = (answers: Values['answers']): GivenAnswer[] =>
  Object.entries(answers).map(([id, answer]) => ({ question_id: Number(id), answer }));

export function valuesOf(quote: Quote): Values {
  return {
    ...pick(quote, OWN),
    ...pick(quote.customer, CUSTOMER),
    ...pick(quote.assembly, ASSEMBLY),
    user_id: quote.self_assembly ? SELF_ASSEMBLY : quote.assembly.user_id,
    added_prices: quote.added_prices.map((line) => pick(line, ['label', 'price_cents', 'vat_included'])),
    lines: Object.fromEntries(quote.order_items.map((line) => [line.id, lineFields(line)])),
    answers: Object.fromEntries(quote.question_answers.map(({ question_id, answer }) => [question_id, answer])),
  };
}

export function draftOf(quote: Quote, values: Values): Draft {
  return {
    ...quote,
    ...pick(values, OWN),
    customer: { ...quote.customer, ...pick(values, CUSTOMER) },
    assembly: { ...quote.assembly, ...pick(values, ASSEMBLY) },
    self_assembly: values.user_id === SELF_ASSEMBLY,
    added_prices: values.added_prices,
    order_items: quote.order_items.map((line) => ({ ...line, ...values.lines[line.id] })),
    question_answers: answerList(values.answers),
  };
}

export function quoteChanges(changed: Partial<Values>): Omit<QuoteChanges, 'id'> {
  return {
    ...pick(changed, [...OWN, 'added_prices']),
    customer: pick(changed, CUSTOMER),
    assembly: pick(changed, ASSEMBLY),
    self_assembly: changed.user_id === undefined ? undefined : changed.user_id === SELF_ASSEMBLY,
    question_answers: changed.answers && answerList(changed.answers),
  };
}

export function lineChanges(quote: Quote, lines: Values['lines'] = {}): LineChange[] {
  return quote.order_items.flatMap((line) => {
    const typed = lines[line.id];
    return typed && JSON.stringify(typed) !== JSON.stringify(lineFields(line)) ? [{ id: line.id, ...typed }] : [];
  });
}
