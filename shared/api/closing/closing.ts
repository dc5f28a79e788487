import { array, boolean, enums, type Infer, integer, literal, nullable, object, optional, string } from 'superstruct';
import { endpoint } from '../endpoint.ts';
import { ById, Cents, Download, Id, printed, Success, text } from '../fields.ts';
import { Signature } from '../signature.ts';

export const SIGNATURES_REQUIRED = 'Handtekening van klant en adviseur zijn verplicht voor orderbevestiging.';
export const MAX_SIGNER_NAME = 200;

/** What makes a drawn signature hold. */
export const Evidence = object({
  channel: enums(['on_site', 'at_home']),
  /** By the server's clock. */
  signed_at: string(),
  customer_name: string(),
  /** Null when the customer signed alone. */
  adviser_name: nullable(string()),
  /** The e-mail address of the adviser's account, or the one that the customer's link was sent to. */
  account: string(),
  ip_address: string(),
  device: string(),
  /** Of the frozen PDF of the quote. Demo data has none. */
  quote_sha256: nullable(string()),
});
export type Evidence = Infer<typeof Evidence>;

export const Closing = object({
  order: object({ id: integer(), number: string(), status: string() }),
  evidence: Evidence,
  /** Of the signed confirmation. */
  pdf_sha256: nullable(string()),
  /** What the final sizes added to the signed total, including VAT. */
  difference_cents: integer(),
  /** In Dutch, when the order is expected later than the customer signed for. */
  late: nullable(string()),
});
export type Closing = Infer<typeof Closing>;

/** The order holds less than the customer bought, and the dealer has yet to say what that does to the price. */
export const Shortfall = object({
  /** Changes with the order. */
  key: string(),
  cancelled: boolean(),
  /** What became of the lines, in Dutch. */
  items: array(string()),
  /** What is gone or cheaper, at the quote's prices and discount and including VAT, less what has come off since. */
  cents: integer(),
  /** The rate of those lines, if they have one. */
  vat_percent: nullable(integer()),
});
export type Shortfall = Infer<typeof Shortfall>;

const signed = {
  id: Id,
  /** The quote's, as it was shown. */
  fingerprint: optional(text(64)),
  customer_signature: optional(nullable(Signature)),
  advisor_signature: optional(nullable(Signature)),
};

export const saveSignatures = endpoint({
  method: 'POST',
  path: '/api/quotation/save-signatures',
  summary: 'Keeps the given signatures until the quote is confirmed or changes; an empty one clears it',
  access: 'quotes',
  input: object(signed),
  output: Success,
});

export const getSignatures = endpoint({
  method: 'GET',
  path: '/api/quotation/:id/signatures',
  summary: 'The signatures kept for the quote as it stands',
  access: 'quotes',
  input: ById,
  output: object({ customer_signature: string(), advisor_signature: string() }),
});

export const confirmQuote = endpoint({
  method: 'POST',
  path: '/api/quotation/send-invoice-confirmation',
  summary: 'Accepts a quote with both signatures, places its order and mails the signed confirmation, all once',
  access: 'quotes',
  slow: true,
  input: object({
    ...signed,
    /** Who signs, if that is not the customer named in the quote. */
    customer_name: optional(printed(text(MAX_SIGNER_NAME))),
    /** Printed on the confirmation, with the balance. Left out, it is the quote's; null is none. */
    deposit_cents: optional(nullable(Cents)),
  }),
  output: object({ status: literal('succes'), message: string(), order_id: integer(), order_number: string() }),
});

export const getClosing = endpoint({
  method: 'GET',
  path: '/api/quotation/:id/closing',
  summary: 'The order of an accepted quote, and the evidence of signing',
  access: 'quotes',
  input: ById,
  output: Closing,
});

export const getConfirmationPdf = endpoint({
  method: 'GET',
  path: '/api/quotation/:id/confirmation',
  summary: 'The signed confirmation',
  access: 'quotes',
  slow: true,
  input: ById,
  output: Download,
});

export const getStatementPdf = endpoint({
  method: 'GET',
  path: '/api/quotation/:id/statement',
  summary: "From the signed total to the customer's price of today, with VAT per rate",
  access: 'quotes',
  slow: true,
  input: ById,
  output: Download,
});
