import type { Generated } from 'kysely';
import type { ConsumerCharge } from '../../../shared/api/charge.ts';
import type { LeadSource, LeadStatus } from '../../../shared/api/leads/leads.ts';
import type { Line } from '../../../shared/api/line.ts';
import type { Impression } from '../../../shared/drawing/perspective.ts';
import type { Bit, Json } from '../core/db/values.ts';

export interface LeadTable {
  id: Generated<number>;
  company_id: number;
  customer_id: number;
  /** Who entered it, or ran the kiosk. */
  user_id: number | null;
  /** Counts per company. */
  number: number;
  source: LeadSource;
  /** The website that it came from. */
  origin: string | null;
  status: LeadStatus;
  /** What `status` returns to when no quote or order names the lead any more. Null after a choice by hand. */
  own_status: LeadStatus | null;
  /** The customer's words. */
  comment: string;
  /** The dealer's own; the customer never sees it. */
  note: Generated<string>;
  consent_at: string | null;
  /** Whether the customer saw prices, and so whether their mail and PDF hold any. */
  prices_shown: Bit;
  /** Including VAT. */
  total_cents: number;
  on_request: Generated<Bit>;
  /** As the customer saw them. */
  charges: Generated<Json<ConsumerCharge[]>>;
  /** The products in a few words, for a list. */
  products: string;
  pdf_path: string | null;
  /** The photo that the visitor sent along. */
  impression: Json<Impression> | null;
  /** When the mails about it were queued. */
  announced_at: string | null;
  /** The checkout ticket that it used up. */
  ticket: string | null;
  /** A keyed hash of the request, by which a repeat is known. */
  fingerprint: string | null;
  /** Holds no personal data: a search also reads the customer's column. */
  search: string;
  created_at: string;
}

declare module '../core/db/schema.ts' {
  interface Tables {
    leads: LeadTable;
    lead_lines: { lead_id: number; position: number; line: Json<Line> };
  }
  interface OrderTable {
    lead_id: number | null;
    /** The dealer said that it came from a lead that is not in the portal. */
    lead_elsewhere: Generated<Bit>;
  }
}
