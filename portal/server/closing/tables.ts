import type { Generated } from 'kysely';
import type { Evidence } from '../../../shared/api/closing/closing.ts';
import type { Json } from '../core/db/values.ts';

/** An accepted quote and its order. Both are unique, so the database itself refuses a second order. */
export interface ClosingTable {
  quote_id: number;
  order_id: number;
  /** What the customer owes, including VAT: the signed total, until final sizes change it. */
  total_cents: number;
  deposit_cents: number | null;
  /** While a shortfall is open: the first revision that it is about. A cancellation alone has 0. */
  short_from: number | null;
  /** How far the order fell short when the dealer last settled that. */
  settled_cents: Generated<number>;
  evidence: Json<Evidence>;
  /** The signed confirmation. */
  pdf_path: string | null;
  pdf_sha256: string | null;
}

declare module '../core/db/schema.ts' {
  interface Tables {
    closings: ClosingTable;
    /** As drawn so far, for the quote with this fingerprint. They go once they stand in the confirmation. */
    quote_signatures: { quote_id: number; fingerprint: string; customer: string; adviser: string };
  }
}
