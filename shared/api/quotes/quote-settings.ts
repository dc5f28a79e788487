import { type Infer, integer, nullable, object, optional, string } from 'superstruct';
import { isIban } from '../../quotes/company-numbers.ts';
import { CONSUMER_PERCENT } from '../../quotes/payment-terms.ts';
import { numberField, VatNumber } from '../company-numbers.ts';
import { editing } from '../edits.ts';
import { endpoint } from '../endpoint.ts';
import { Nothing, text, Upload, whole } from '../fields.ts';

const MAX_TERMS = 30_000;

export const QuoteSettings = object({
  logo_path: nullable(string()),
  kvk_number: string(),
  vat_number: string(),
  iban: string(),
  website: string(),
  validity_days: integer(),
  /** What a new quote starts with. */
  deposit_percent: integer(),
  /** Opens the PDF and the mail. */
  intro: string(),
  terms: string(),
});
export type QuoteSettings = Infer<typeof QuoteSettings>;

export const getQuoteSettings = endpoint({
  method: 'GET',
  path: '/api/quote-settings',
  summary: "What the company's quotes say of it",
  access: 'quotes',
  input: Nothing,
  output: QuoteSettings,
});

export const saveQuoteSettings = endpoint({
  method: 'PUT',
  path: '/api/quote-settings',
  summary: 'Changes them. Quotes that were sent stay as they are',
  access: 'quotes',
  input: object({
    kvk_number: numberField((bare) => /^(\d{8}|\d{10}|HR[AB]\d+)$/.test(bare), 'Een KvK-nummer heeft 8 cijfers.'),
    vat_number: VatNumber,
    iban: numberField(isIban, 'Dit IBAN klopt niet. Controleer de cijfers.'),
    website: text(100),
    validity_days: whole(1, 365),
    deposit_percent: optional(whole(0, CONSUMER_PERCENT)),
    intro: text(2000),
    terms: text(MAX_TERMS),
    ...editing,
  }),
  output: QuoteSettings,
});

export const uploadLogo = endpoint({
  method: 'POST',
  path: '/api/quote-settings/logo',
  summary: "Sets the company's logo",
  access: 'quotes',
  upload: true,
  input: object({ file: Upload }),
  output: QuoteSettings,
});

export const removeLogo = endpoint({
  method: 'DELETE',
  path: '/api/quote-settings/logo',
  summary: "Removes the company's logo",
  access: 'quotes',
  input: Nothing,
  output: QuoteSettings,
});
