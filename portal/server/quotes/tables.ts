import type { Generated } from 'kysely';
import type { Charge } from '../../../shared/api/charge.ts';
import type { Line } from '../../../shared/api/line.ts';
import type { AddedPrice, Quote, QuoteAssembly } from '../../../shared/api/quotes/quote.ts';
import type { QuoteSettings } from '../../../shared/api/quotes/quote-settings.ts';
import type { QuoteStatus } from '../../../shared/quotes/lifecycle.ts';
import type { Bit, Json } from '../core/db/values.ts';
import type { Letter } from './letter.ts';

/** What a list needs. The rest is in `quote_contents`, which keeps these rows small. */
export interface QuoteTable {
  id: Generated<number>;
  company_id: number;
  /** The adviser. */
  user_id: number;
  /** A row of its own, so that editing a lead never changes a quote. */
  customer_id: number;
  lead_id: number | null;
  lead_elsewhere: Generated<Bit>;
  number: string;
  status: QuoteStatus;
  revision: Generated<number>;
  version: Generated<number>;
  /** The page that made every change after version `editor_since`. */
  editor: string | null;
  editor_since: Generated<number>;
  /** Copied from the customer, as is part of `search`. */
  customer_name: string;
  /** Including VAT. A concept's is as it was when last opened. */
  total_cents: number;
  /** Something in it has no price yet, so that this is no total. */
  on_request: Generated<Bit>;
  follow_up_note: Generated<string>;
  follow_up_date: string | null;
  valid_until: string | null;
  sent_at: string | null;
  decided_at: string | null;
  rejection_reason: Generated<string>;
  search: string;
  created_at: string;
}

/** An amount as it is stored: without what follows from it, and with a rate only where the adviser chose one. */
type Entered<T> = Omit<T, 'price' | 'consumer_vat_percent' | 'chosen_vat_percent'> & { chosen_vat_percent?: number };

export interface QuoteContent
  extends Pick<
    Quote,
    | 'discount'
    | 'self_assembly'
    | 'measuring_pending'
    | 'deposit_percent'
    | 'delivery_weeks'
    | 'question_answers'
    | 'comment'
  > {
  added_prices: Entered<Omit<AddedPrice, 'type'>>[];
  assembly: Entered<QuoteAssembly>;
  impressions?: Quote['impressions'];
}

declare module '../core/db/schema.ts' {
  interface Tables {
    quotes: QuoteTable;
    /** The charges, the rate, the letter and the PDF are set when a revision is frozen. */
    quote_contents: {
      quote_id: number;
      content: Json<QuoteContent>;
      charges: Generated<Json<Charge[]>>;
      consumer_vat_percent: number;
      letter: Json<Letter> | null;
      pdf_path: string | null;
      pdf_sha256: string | null;
    };
    quote_lines: { company_id: number; id: string; quote_id: number; position: number; line: Json<Line> };
    quote_settings: { company_id: number } & Omit<QuoteSettings, 'logo_path' | 'kvk_number' | 'vat_number'>;
  }
}
