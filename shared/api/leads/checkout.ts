import { boolean, defaulted, type Infer, integer, nullable, object, optional, refine, string } from 'superstruct';
import { CustomerChanges } from '../customers/customers.ts';
import { endpoint } from '../endpoint.ts';
import { Cents, Email, ExpectedTotal, list, requiredText, text } from '../fields.ts';
import { VisitorPhoto } from '../impression.ts';
import { MAX_COMMENT, MAX_LINES } from '../limits.ts';
import { ShopKey, ShopLine } from '../shops/embed.ts';

/** `expected_cents` is the unit price that the visitor saw. If the server's differs, it answers 409. */
export const RequestedLine = object({ ...ShopLine.schema, expected_cents: optional(nullable(Cents)) });
export type RequestedLine = Infer<typeof RequestedLine>;

/** What a visitor sends to ask for a quote, on a website or in the kiosk. */
export const QuoteRequest = object({
  ...CustomerChanges.schema,
  first_name: requiredText(100, 'Vul je voornaam in.'),
  last_name: requiredText(100, 'Vul je achternaam in.'),
  email: Email,
  comment: optional(text(MAX_COMMENT)),
  consent: refine(
    defaulted(boolean(), false),
    'field',
    (given) => given || 'Geef toestemming om contact met je op te nemen.',
  ),
  lines: list(RequestedLine, MAX_LINES),
  /** The total that the visitor saw, with its charges. If the server's differs, it answers 409. */
  expected_total_cents: ExpectedTotal,
  photo: optional(VisitorPhoto),
});
export type QuoteRequest = Infer<typeof QuoteRequest>;

export const LeadReceipt = object({ id: integer(), number: integer() });
export type LeadReceipt = Infer<typeof LeadReceipt>;

export const getCheckoutTicket = endpoint({
  method: 'GET',
  path: '/api/embed/:shop/ticket',
  summary: 'A ticket for one request for a quote. It holds from `wait_ms` after it was given, for a day',
  access: 'open',
  input: object({ shop: ShopKey }),
  output: object({ ticket: string(), wait_ms: integer() }),
});

export const requestQuote = endpoint({
  method: 'POST',
  path: '/api/embed/:shop/lead',
  summary: 'Asks the shop for a quote: makes a lead, and mails its PDF to the dealer and the visitor',
  access: 'open',
  idempotent: true,
  slow: true,
  input: object({
    shop: ShopKey,
    ...QuoteRequest.schema,
    ticket: text(200),
    /** An earlier try with this ticket had no answer. If that made a lead, this request changes it. */
    amend: optional(boolean()),
    /** A field that people never see, and so leave empty. */
    website: optional(text(2000)),
  }),
  output: LeadReceipt,
});
