import { array, boolean, type Infer, integer, nullable, object, optional, string } from 'superstruct';
import { Charge } from '../charge.ts';
import { endpoint } from '../endpoint.ts';
import { ById, Cents, Id, NumberOrText, Quantity, requiredText, text } from '../fields.ts';
import { AnswersShape, Line } from '../line.ts';
import { PriceRequest } from '../requests/requests.ts';

/** A line that was split off has its origin's id, this mark and a number. No client's id can hold it. */
export const SPLIT_MARK = '#';

const Change = object({ title: string(), from: string(), to: string() });
export type Change = Infer<typeof Change>;

/** A line of the order, with how it differs from what was signed. */
export const MeasuredLine = object({
  ...Line.schema,
  changes: array(Change),
  /** For the customer, per unit and including VAT. It means nothing while the line is on request. */
  difference_cents: integer(),
});
export type MeasuredLine = Infer<typeof MeasuredLine>;

/** A charge that differs from what was signed. For the customer, including VAT; null while it is on request. */
export const ChargeChange = object({ label: string(), reason: string(), difference_cents: nullable(integer()) });
export type ChargeChange = Infer<typeof ChargeChange>;

/** With `on_request` there is no total now: `now_cents` is that of the rest. */
const Amounts = object({ signed_cents: integer(), now_cents: integer(), on_request: optional(boolean()) });

export const Measuring = object({
  id: integer(),
  number: string(),
  status: string(),
  customer_name: string(),
  quote_id: integer(),
  /** The order's. What the sales desk has changed since its release is not in `lines`. */
  revision: integer(),
  /** Changes with every correction. A write that carries an older one is refused with 409. */
  version: string(),
  lines: array(MeasuredLine),
  charges: array(Charge),
  charge_changes: array(ChargeChange),
  price_request: nullable(PriceRequest),
  /** In Dutch, when the lead time, or the one on offer, is longer than the customer signed for. */
  late: nullable(string()),
  /** The quote's total, including VAT. Price reductions have yet to come off `now_cents`. */
  customer: object({ ...Amounts.schema, reduction_cents: optional(integer()) }),
  /** Without VAT. */
  purchase: Amounts,
});
export type Measuring = Infer<typeof Measuring>;

/** A size, or a choice that the new sizes have reopened. */
export const MeasureField = object({
  code: string(),
  title: string(),
  unit: string(),
  value: nullable(NumberOrText),
  range: nullable(object({ min: integer(), max: integer() })),
  options: nullable(array(object({ code: string(), title: string(), enabled: boolean() }))),
  error: nullable(string()),
});
export type MeasureField = Infer<typeof MeasureField>;

/** Without a `line`, a field's error or else `problem` says why. */
export const Trial = object({
  fields: array(MeasureField),
  line: nullable(MeasuredLine),
  /** Of the whole order, with this line in it. */
  charge_changes: array(ChargeChange),
  problem: nullable(string()),
});
export type Trial = Infer<typeof Trial>;

const sized = {
  id: Id,
  line_id: requiredText(100),
  answers: AnswersShape,
  /** Fewer than the line has makes them a line of their own. */
  quantity: optional(Quantity),
};
const version = optional(text(64));

export const getMeasuring = endpoint({
  method: 'GET',
  path: '/api/order/:id/measuring',
  summary: 'The order of an accepted quote, held against what was signed',
  access: 'ordering',
  input: ById,
  output: Measuring,
});

export const trySizes = endpoint({
  method: 'POST',
  path: '/api/order/:id/measuring/try',
  summary: 'What a line would be and cost with these sizes. It stores nothing',
  access: 'ordering',
  input: object(sized),
  output: Trial,
});

export const correctSizes = endpoint({
  method: 'POST',
  path: '/api/order/:id/measuring',
  summary: 'Corrects the sizes of a line of an order that waits for measuring',
  access: 'ordering',
  idempotent: true,
  input: object({
    ...sized,
    version,
    /** The customer's unit price that the user saw. */
    expected_cents: optional(Cents),
  }),
  output: Measuring,
});

export const releaseOrder = endpoint({
  method: 'POST',
  path: '/api/order/:id/release',
  summary: 'Makes the sizes final and hands the order to the manufacturer. Releasing twice is once',
  access: 'ordering',
  input: object({ id: Id, version }),
  output: Measuring,
});
