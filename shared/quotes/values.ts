import { type CustomerFields, NO_CUSTOMER } from '../api/customers/customers.ts';
import type { Line, LineChange } from '../api/line.ts';
import { type AddedPrice, type Quote, type QuoteAssembly, SELF_ASSEMBLY } from '../api/quotes/quote.ts';
import type { QuoteChanges } from '../api/quotes/quote-changes.ts';
import { isEmpty } from '../api/values.ts';
import type { GivenAnswer } from './questions.ts';

export type PriceLine = Pick<AddedPrice, 'label' | 'price_cents' | 'vat_included' | 'chosen_vat_percent'>;
export type LineFields = Pick<Line, 'reference' | 'quantity' | 'mounting' | 'chosen_vat_percent'>;

const CUSTOMER = Object.keys(NO_CUSTOMER) as (keyof CustomerFields)[];
const ASSEMBLY = [
  'title',
  'price_cents',
  'vat_included',
  'chosen_vat_percent',
  'content',
  'images',
  'user_id',
  'desired_installation_date',
  'desired_installation_comment',
] as const;
const LINE = ['reference', 'quantity', 'mounting', 'chosen_vat_percent'] as const;
const OWN = [
  'discount',
  'impressions',
  'measuring_pending',
  'deposit_percent',
  'delivery_weeks',
  'lead_value',
  'comment',
  'follow_up_note',
  'follow_up_date',
] as const;

/** All that is typed on the page, flat, so that each field is saved and kept by itself. `user_id` can be `SELF_ASSEMBLY`. */
export interface Values
  extends CustomerFields,
    Pick<QuoteAssembly, (typeof ASSEMBLY)[number]>,
    Pick<Quote, (typeof OWN)[number]> {
  added_prices: PriceLine[];
  // These names are the paths under which the server reports a conflict.
  [field: `lines.${string}`]: LineFields[keyof LineFields];
  [answer: `question_answers.${string}`]: string;
}

export const lineKey = (id: string, field: string): `lines.${string}` => `lines.${id}.${field}`;
export const answerKey = (id: number | string): `question_answers.${string}` => `question_answers.${id}.answer`;

/** The quote as it will be once the values are saved. */
export type Draft = Omit<Quote, 'added_prices' | 'question_answers'> & {
  added_prices: PriceLine[];
  question_answers: GivenAnswer[];
};

function pick<T extends object, K extends keyof T>(from: T, keys: readonly K[]): Pick<T, K> {
  return Object.fromEntries(keys.filter((key) => key in from).map((key) => [key, from[key]])) as Pick<T, K>;
}

export function lineValues(id: string, fields: Partial<LineFields>): Partial<Values> {
  return Object.fromEntries(
    Object.entries(pick(fields, LINE)).map(([name, value]) => [lineKey(id, name), value]),
  ) as Partial<Values>;
}

function lineFieldsIn(values: Partial<Values>, id: string): Partial<LineFields> {
  return Object.fromEntries(
    LINE.flatMap((name) => (lineKey(id, name) in values ? [[name, values[lineKey(id, name)]]] : [])),
  );
}

export function answersIn(values: Partial<Values>): GivenAnswer[] {
  return Object.entries(values).flatMap(([name, answer]) => {
    const id = /^question_answers\.(\d+)/.exec(name)?.[1];
    return id ? { question_id: Number(id), answer: String(answer) } : [];
  });
}

/** The first release kept all lines as one value in its drafts, and all answers as another. */
export function flattened(
  kept: Partial<Values> & { lines?: Record<string, LineFields>; answers?: object },
): Partial<Values> {
  const { lines = {}, answers = {}, ...rest } = kept;
  return Object.assign(
    rest,
    ...Object.entries(lines).map(([id, fields]) => lineValues(id, fields)),
    ...Object.entries(answers).map(([id, answer]) => ({ [answerKey(id)]: answer })),
  );
}

export function valuesOf(quote: Quote): Values {
  return {
    ...pick(quote, OWN),
    ...pick(quote.customer, CUSTOMER),
    ...pick(quote.assembly, ASSEMBLY),
    user_id: quote.self_assembly ? SELF_ASSEMBLY : quote.assembly.user_id,
    added_prices: quote.added_prices.map((line) =>
      pick(line, ['label', 'price_cents', 'vat_included', 'chosen_vat_percent']),
    ),
    ...Object.fromEntries(
      quote.order_items.flatMap((line) => Object.entries(lineValues(line.id, { chosen_vat_percent: null, ...line }))),
    ),
    ...Object.fromEntries(quote.question_answers.map(({ question_id, answer }) => [answerKey(question_id), answer])),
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
    order_items: quote.order_items.map((line) => ({ ...line, ...lineFieldsIn(values, line.id) })),
    question_answers: answersIn(values),
  };
}

function inputOf(values: Partial<Values>): Omit<QuoteChanges, 'id'> {
  return {
    ...pick(values, [...OWN, 'added_prices']),
    customer: pick(values, CUSTOMER),
    assembly: pick(values, ASSEMBLY),
  };
}

/** Null when only lines have changed. */
export function quoteChanges(changes: Partial<Values>, base: Partial<Values>): Omit<QuoteChanges, 'id'> | null {
  if (Object.keys(changes).every((name) => name.startsWith('lines.'))) return null;
  const answers = answersIn(changes).map((given) => ({
    ...given,
    base: { answer: base[answerKey(given.question_id)] ?? '' },
  }));
  return { ...inputOf(changes), question_answers: answers.length ? answers : undefined, base: inputOf(base) };
}

export function lineChanges(quote: Quote, changes: Partial<Values>, base: Partial<Values>): LineChange[] {
  return quote.order_items.flatMap(({ id }) => {
    const fields = lineFieldsIn(changes, id);
    return isEmpty(fields) ? [] : { id, ...fields, base: lineFieldsIn(base, id) };
  });
}
