import { array, boolean, enums, type Infer, integer, nullable, object, optional, string } from 'superstruct';
import { ConsumerCharge } from '../charge.ts';
import { endpoint } from '../endpoint.ts';
import { Download, printed, requiredText, TotalsShape } from '../fields.ts';
import { ConsumerLine } from '../line.ts';
import { Signature } from '../signature.ts';
import { MAX_SIGNER_NAME } from './closing.ts';

export const NAME_REQUIRED = 'Vul uw naam in.';
const REASON_REQUIRED = 'Laat ons kort weten waarom.';
export const MAX_REASON = 500;

/** Whom to turn to. A link that has died answers 410 with it, as `seller`. */
export const Seller = object({ name: string(), phone: string(), email: string(), logo_path: nullable(string()) });
export type Seller = Infer<typeof Seller>;

/** What a consumer must be given about standard parts, in Dutch. `notice` is the short of it. */
export const WithdrawalRight = object({
  notice: string(),
  title: string(),
  paragraphs: array(string()),
  form: object({ title: string(), lines: array(string()), fields: array(string()), footnote: string() }),
});
export type WithdrawalRight = Infer<typeof WithdrawalRight>;

/** What the quote's PDF says; after the release of final sizes, with those and their price. */
export const CustomerQuote = object({
  status: enums(['Verstuurd', 'Akkoord', 'Afgewezen']),
  number: string(),
  date: string(),
  valid_until: string(),
  decided_at: nullable(string()),
  seller: Seller,
  /** Address, KvK and BTW numbers. */
  seller_details: array(string()),
  adviser_name: string(),
  customer_name: string(),
  address: array(string()),
  intro: string(),
  lines: array(ConsumerLine),
  /** How many of a line the sales desk has taken off the order. Their price stays, until one of `reductions`. */
  lapsed: array(object({ line_id: string(), quantity: integer() })),
  charges: array(ConsumerCharge),
  extras: array(object({ label: string(), cents: integer(), consumer_vat_percent: integer() })),
  /** Price reductions since signing. They have come off `totals`. */
  reductions: array(object({ reason: string(), cents: integer(), consumer_vat_percent: optional(integer()) })),
  totals: TotalsShape,
  comment: string(),
  delivery: array(object({ label: string(), value: string() })),
  measuring_pending: boolean(),
  /** Once it is signed. `measured` is `ordered` after final measuring. */
  order: nullable(object({ stage: enums(['measuring', 'measured', 'ordered', 'cancelled']), signed_cents: integer() })),
  agreement: string(),
  /** Null when nothing is made to measure. */
  withdrawal: nullable(string()),
  /** Null when all of it is. */
  withdrawal_right: nullable(WithdrawalRight),
  terms: string(),
});
export type CustomerQuote = Infer<typeof CustomerQuote>;

const token = requiredText(200);

export const getCustomerQuote = endpoint({
  method: 'GET',
  path: '/api/customer-quote/:token',
  summary: 'A sent quote, for whoever holds its link',
  access: 'open',
  input: object({ token }),
  output: CustomerQuote,
});

export const getCustomerPdf = endpoint({
  method: 'GET',
  path: '/api/customer-quote/:token/pdf',
  summary: 'Its PDF; once it is accepted, the signed confirmation',
  access: 'open',
  slow: true,
  input: object({ token }),
  output: Download,
});

export const getCustomerStatement = endpoint({
  method: 'GET',
  path: '/api/customer-quote/:token/statement',
  summary: 'Once it is accepted: from the signed total to the price of today',
  access: 'open',
  slow: true,
  input: object({ token }),
  output: Download,
});

export const acceptAtHome = endpoint({
  method: 'POST',
  path: '/api/customer-quote/:token/accept',
  summary: 'The customer signs. Signing twice is once',
  access: 'open',
  slow: true,
  input: object({ token, name: printed(requiredText(MAX_SIGNER_NAME, NAME_REQUIRED)), signature: optional(Signature) }),
  output: CustomerQuote,
});

export const declineAtHome = endpoint({
  method: 'POST',
  path: '/api/customer-quote/:token/decline',
  summary: 'The customer declines, with a reason',
  access: 'open',
  input: object({ token, reason: requiredText(MAX_REASON, REASON_REQUIRED) }),
  output: CustomerQuote,
});
