import { array, boolean, enums, type Infer, integer, nullable, number, object, string } from 'superstruct';
import { QUOTE_STATUSES } from '../../quotes/lifecycle.ts';
import { Charge } from '../charge.ts';
import { Customer } from '../customers/customers.ts';
import { oneOf, TotalsShape } from '../fields.ts';
import { ImpressionShape } from '../impression.ts';
import { Line } from '../line.ts';
import { Item } from '../orders/item.ts';
import { PriceRequest } from '../requests/requests.ts';

/** The entry 'Zelf monteren' among the assembly partners. */
export const SELF_ASSEMBLY = -1;
export const MAX_PRICE_LINES = 100;

/** `price` is in euros. */
const amount = {
  price: number(),
  price_cents: integer(),
  vat_included: boolean(),
  consumer_vat_percent: integer(),
  /** Null follows the quote's rate. */
  chosen_vat_percent: nullable(integer()),
};

export const AddedPrice = object({ type: enums(['fixed']), label: string(), ...amount });
export type AddedPrice = Infer<typeof AddedPrice>;

export const QuoteAssembly = object({
  title: string(),
  ...amount,
  /** The instruction for the fitter. */
  content: string(),
  /** Paths under `/storage/`. */
  images: array(string()),
  /** The assembly partner. */
  user_id: nullable(integer()),
  /** Null is as soon as possible. */
  desired_installation_date: nullable(string()),
  desired_installation_comment: string(),
});
export type QuoteAssembly = Infer<typeof QuoteAssembly>;

/** It holds the question's words, so it can still be read after the question has gone. */
export const IntakeAnswer = object({ question_id: integer(), question: string(), answer: string() });
export type IntakeAnswer = Infer<typeof IntakeAnswer>;

export const QuoteRow = object({
  id: integer(),
  number: string(),
  /** What the customer has been sent; it goes up when a sent quote is changed. */
  revision: integer(),
  status: enums(QUOTE_STATUSES),
  /** Sent, and past `valid_until`. */
  expired: boolean(),
  user_id: integer(),
  adviser_name: string(),
  customer_name: string(),
  follow_up_note: string(),
  follow_up_date: nullable(string()),
  /** Including VAT, in euros. */
  total_price: number(),
  total_cents: integer(),
  /** Something has no price yet. There is no total then: the amount is that of the rest. */
  on_request: boolean(),
  valid_until: nullable(string()),
  quotation_sent: boolean(),
  sent_at: nullable(string()),
  /** A mail to its customer has failed for good. */
  undelivered: boolean(),
  created_at: string(),
});
export type QuoteRow = Infer<typeof QuoteRow>;

export const Quote = object({
  ...QuoteRow.schema,
  company_id: integer(),
  /** Goes up with every change. A write that carries an older one is refused with 409. */
  version: integer(),
  /** Changes whenever anything does that the customer sees. Send it along to act on exactly what was shown. */
  fingerprint: string(),
  order_items: array(Line),
  /** With those that only the dealer pays, which are no part of its totals. */
  charges: array(Charge),
  /** The last one, while a line or a charge is on request. */
  price_request: nullable(PriceRequest),
  /** The products of this quote that ask 'Type montage'. */
  asks_mounting: array(string()),
  added_prices: array(AddedPrice),
  discount: nullable(oneOf([object({ cents: integer() }), object({ basis_points: integer() })])),
  self_assembly: boolean(),
  assembly: QuoteAssembly,
  /** Photos with this quote's lines on them. */
  impressions: array(ImpressionShape),
  /** Final measuring is still to come. */
  measuring_pending: boolean(),
  /** The part of the total that is due on signing. */
  deposit_percent: integer(),
  /** The delivery term, where it is not the catalogue's. */
  delivery_weeks: nullable(integer()),
  question_answers: array(IntakeAnswer),
  customer_id: integer(),
  customer: Customer,
  /** A lead's id, `NO_LEAD` or `LEAD_ELSEWHERE`. */
  lead_value: integer(),
  /** What the customer wrote in that lead. */
  lead_comment: string(),
  /** Printed on the quote. */
  comment: string(),
  /** The company's, for all that has no rate of its own. It is frozen with the prices. */
  consumer_vat_percent: integer(),
  totals: TotalsShape,
  /** The PDF of this revision as it was sent or signed, under `/storage/`. */
  pdf_path: nullable(string()),
  decided_at: nullable(string()),
  rejection_reason: string(),
});
export type Quote = Infer<typeof Quote>;

/** A quote as it is read. The answer to a change is the lighter `Quote`. */
export const WholeQuote = object({
  ...Quote.schema,
  order_items: array(Item),
  /** As a data URL, until the quote is confirmed or changes. */
  signature_customer: nullable(string()),
  signature_advisor: nullable(string()),
});
export type WholeQuote = Infer<typeof WholeQuote>;
