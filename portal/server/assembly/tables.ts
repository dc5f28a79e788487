import type { Generated } from 'kysely';
import type { IntakeAnswer } from '../../../shared/api/quotes/quote.ts';
import type { AssemblyStatus } from '../../../shared/assembly/status.ts';
import type { Bit, Json } from '../core/db/values.ts';

/** Its lines are not copied but read from the order, so corrected sizes show at once. */
export interface AssemblyOrderTable {
  id: Generated<number>;
  company_id: number;
  order_id: number;
  quote_id: number | null;
  customer_id: number;
  adviser_id: number;
  /** The partner. */
  user_id: number | null;
  status: Generated<AssemblyStatus>;
  title: Generated<string>;
  price_cents: number | null;
  content: Generated<string>;
  images: Generated<Json<string[]>>;
  photos: Generated<Json<string[]>>;
  intake: Generated<Json<IntakeAnswer[]>>;
  desired_installation_date: string | null;
  desired_installation_comment: Generated<string>;
  /** Empty rather than null, which the two databases sort differently. */
  planned_date: Generated<string>;
  planned_from: Generated<string>;
  planned_until: Generated<string>;
  /** How often it was planned. A calendar replaces its event by one with a higher number. */
  plannings: Generated<number>;
  /** Signed for, and since then no visit was planned and no error reported. */
  handed_over: Generated<Bit>;
  created_at: string;
}

interface Entry {
  id: Generated<number>;
  assembly_id: number;
  user_id: number;
  created_at: string;
}

declare module '../core/db/schema.ts' {
  interface Tables {
    assembly_orders: AssemblyOrderTable;
    assembly_comments: Entry & { text: string };
    /** A report that a line does not fit, or without `line_id` some line. It is open while `closed` is null. */
    assembly_misfits: Entry & {
      line_id: string | null;
      comment_id: number | null;
      closed: 'replaced' | 'solved' | null;
    };
    /** The signature itself stands only in the PDF. `misfit_ids` are the open reports that it left out. */
    assembly_handovers: Entry & {
      name: string;
      remark: string;
      pdf_path: string;
      pdf_sha256: string;
      misfit_ids: Json<number[]>;
      /** When it was signed, by a clock that the server cannot vouch for. */
      device_time: string | null;
    };
    /** An order of one line, which replaces `line_id` or a part of its quantity. */
    assembly_replacements: { order_id: number; assembly_id: number; line_id: string };
  }
}
