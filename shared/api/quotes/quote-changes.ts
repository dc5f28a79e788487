import { any, coerce, type Infer, nullable, object, optional, partial, refine, string } from 'superstruct';
import { MAX_IMPRESSIONS } from '../../drawing/perspective.ts';
import { parseCents } from '../../pricing/amount-input.ts';
import { BASIS, toEuros } from '../../pricing/money.ts';
import { MAX_DELIVERY_WEEKS } from '../../quotes/payment-terms.ts';
import { readPostcode } from '../../text/address.ts';
import { cleanEmail } from '../../text/clean.ts';
import { CustomerChanges } from '../customers/customers.ts';
import { asOne, editing } from '../edits.ts';
import { Cents, Day, Flag, Id, list, text, VatPercent, whole } from '../fields.ts';
import { ImpressionShape } from '../impression.ts';
import { MAX_COMMENT } from '../limits.ts';
import { PhotoPaths } from './photos.ts';
import { MAX_ANSWER, MAX_QUESTIONS } from './questions.ts';
import { MAX_PRICE_LINES } from './quote.ts';

/** Euros as a number, or as Dutch people type them. */
const Price = coerce(
  refine(
    any(),
    'field',
    (euros) => (typeof euros === 'number' && euros >= 0 && euros <= 1e8) || 'Vul een geldig bedrag in.',
  ),
  string(),
  (typed) => {
    const cents = typed.trim() === '' ? 0 : parseCents(typed);
    return cents === null ? typed : toEuros(cents);
  },
);

/** Without VAT unless marked. Where both are given, `price` goes before `price_cents`. */
const charge = {
  price: optional(nullable(Price)),
  price_cents: optional(Cents),
  vat_included: optional(Flag),
  chosen_vat_percent: optional(nullable(VatPercent)),
};

/** A record's id, or 0 or -1 for a picker's own entries. */
const Picked = nullable(whole(-1, 2 ** 31 - 1));

/**
 * Which state of the quote a write is based on. Writes that name the same `editor` never refuse each other. One that
 * has a `base` is refused for its version only if it would undo a sending that the caller has not seen.
 */
export const basedOn = { version: optional(Id), editor: optional(text(80)) };

export const AssemblyChanges = object({
  title: optional(text(200)),
  ...charge,
  content: optional(text(MAX_COMMENT)),
  images: optional(PhotoPaths),
  user_id: optional(Picked),
  desired_installation_date: optional(nullable(Day)),
  desired_installation_comment: optional(text(500)),
});

/** Kept while it is half typed; sending checks it. */
export const CustomerDraft = partial(
  object({
    ...CustomerChanges.schema,
    email: coerce(text(254), string(), cleanEmail),
    phone_number: text(40),
    postcode: coerce(text(20), string(), (typed) => readPostcode(typed) ?? typed),
  }),
);

export const GivenAnswers = list(
  object({ question_id: Id, answer: nullable(text(MAX_ANSWER)), ...editing }),
  MAX_QUESTIONS,
);

const DiscountInput = refine(
  object({
    cents: optional(Cents),
    basis_points: optional(whole(0, BASIS, (n) => (n >= 0 && n <= BASIS) || 'Een korting is 0 tot 100%.')),
  }),
  'field',
  ({ cents, basis_points }) => !(cents && basis_points) || 'Geef de korting als bedrag of als percentage.',
);

export const QuoteChanges = object({
  id: Id,
  ...basedOn,
  added_prices: optional(list(object({ label: optional(text(200)), ...charge }), MAX_PRICE_LINES)),
  discount: optional(nullable(asOne(DiscountInput))),
  self_assembly: optional(Flag),
  assembly: optional(AssemblyChanges),
  /** A path is an upload of your own, or a photo that the quote has. */
  impressions: optional(list(ImpressionShape, MAX_IMPRESSIONS)),
  measuring_pending: optional(Flag),
  deposit_percent: optional(whole(0, 100)),
  delivery_weeks: optional(nullable(whole(1, MAX_DELIVERY_WEEKS))),
  /** Questions that are left out keep their answer. */
  question_answers: optional(GivenAnswers),
  customer: optional(CustomerDraft),
  lead_value: optional(Picked),
  comment: optional(text(MAX_COMMENT)),
  follow_up_note: optional(text(MAX_COMMENT)),
  follow_up_date: optional(nullable(Day)),
  ...editing,
});
export type QuoteChanges = Infer<typeof QuoteChanges>;
