import { CustomerChanges, type CustomerFields } from '../api/customers/customers.ts';
import { INVALID_EMAIL, isEmail, REQUIRED } from '../api/fields.ts';
import type { Line } from '../api/line.ts';
import type { Question } from '../api/quotes/questions.ts';
import { hasOpenPrice } from '../pricing/on-request.ts';
import { POSTCODE_ERROR, readCountry, readPostcode } from '../text/address.ts';
import { cleanEmail } from '../text/clean.ts';
import { isPrintable, LATIN_LETTERS } from '../text/script.ts';
import { assumedOf } from './assumed.ts';
import { asksTooMuch, termTexts } from './payment-terms.ts';
import { type GivenAnswer, openQuestions } from './questions.ts';
import { texts } from './texts.ts';
import { isOverDiscounted, isUnpriced, type Priced, quoteTotals } from './totals.ts';

export type WizardStep = 1 | 2 | 3;

export interface Problem {
  step: WizardStep;
  message: string;
  /** What stands at each field that is at fault. */
  fields: Record<string, string>;
}

interface Checked extends Priced {
  order_items: Line[];
  assembly: Priced['assembly'] & { user_id: number | null; images: string[] };
  question_answers: GivenAnswer[];
  customer: CustomerFields;
  deposit_percent: number;
}

const REQUIRED_OF_CUSTOMER = [
  'first_name',
  'last_name',
  'email',
  'phone_number',
  'street_name',
  'house_number',
  'postcode',
  'place',
  'country',
] as const;

const at = (step: WizardStep, field: string, message: string, mark = message): Problem => ({
  step,
  message,
  fields: { [field]: mark },
});

const missing = (step: WizardStep, message: string, fields: string[]): Problem | false =>
  fields.length > 0 && { step, message, fields: Object.fromEntries(fields.map((field) => [field, REQUIRED])) };

function ofProducts(quote: Checked): (Problem | false)[] {
  const lines = quote.order_items;
  const totals = quoteTotals(quote);
  const unavailable = quote.charges.find(({ status }) => status === 'unavailable');
  return [
    lines.length === 0 && at(1, 'order_items', texts.noProducts),
    lines.some((line) => !line.makeable) && at(1, 'order_items', texts.unconfigured),
    (isUnpriced(quote) || (totals.total_cents + totals.discount_cents < 0 && !totals.on_request)) &&
      at(1, 'order_items', texts.zeroPrice),
    unavailable !== undefined && at(1, 'charges', texts.unavailable(unavailable)),
    isOverDiscounted(quote) && at(1, 'discount', texts.discountTooHigh),
  ];
}

function ofAssembly(
  { self_assembly, assembly, question_answers }: Checked,
  questions: Question[],
): (Problem | false)[] {
  if (self_assembly) return [];
  if (assembly.user_id === null) return [at(2, 'assembly.user_id', texts.noPartner)];
  const open = openQuestions(questions, question_answers);
  return [
    assembly.images.length === 0 && at(2, 'assembly.images', texts.noImages),
    missing(
      2,
      texts.unanswered(open.map(({ question }) => question)),
      open.map(({ id }) => `question_answers.${id}`),
    ),
  ];
}

const PRINTED = ['first_name', 'last_name', 'company', 'street_name', 'place'] as const;

function ofCustomer({ customer }: Checked): (Problem | false)[] {
  const blank = REQUIRED_OF_CUSTOMER.filter((name) => customer[name].trim() === '');
  const { email, phone_number, postcode, country } = customer;
  const phoneError = CustomerChanges.schema.phone_number.validate(phone_number)[0]?.failures()[0]?.message;
  return [
    missing(
      3,
      texts.requiredFields,
      blank.map((name) => `customer.${name}`),
    ),
    !blank.includes('email') &&
      !isEmail(cleanEmail(email)) &&
      at(3, 'customer.email', texts.invalidEmail, INVALID_EMAIL),
    ...PRINTED.map((name) => !isPrintable(customer[name]) && at(3, `customer.${name}`, LATIN_LETTERS)),
    phoneError !== undefined && at(3, 'customer.phone_number', phoneError),
    !blank.includes('postcode') &&
      readPostcode(postcode, readCountry(country)) === null &&
      at(3, 'customer.postcode', POSTCODE_ERROR),
  ];
}

/** What keeps a quote from being sent or signed, in the order of the wizard. The page and the server both ask it. */
export function problemsOf(quote: Checked, questions: Question[]): Problem[] {
  // It holds back only the last step, so that the rest can be filled in while the sales desk works on it.
  const waiting =
    hasOpenPrice({ lines: quote.order_items, charges: quote.charges }) && at(3, 'price_request', texts.onRequest);
  // The same, since they are best gone through at the customer's house.
  const assumed = quote.order_items.some((line) => assumedOf(line).length > 0) && at(3, 'assumed', texts.assumed);
  return [
    ...ofProducts(quote),
    ...ofAssembly(quote, questions),
    waiting,
    assumed,
    ...ofCustomer(quote),
    asksTooMuch(quote) && at(3, 'deposit_percent', termTexts.aboveHalf),
  ].filter((problem) => problem !== false);
}
