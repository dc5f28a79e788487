import type { Generated } from 'kysely';
import type { CustomerFields } from '../../../shared/api/customers/customers.ts';

/** A consumer, as one request names them. Rows are never merged: anyone can type another's address into a form. */
export interface CustomerTable extends CustomerFields {
  id: Generated<number>;
  company_id: number;
  search: string;
  /** Folded, so that both databases put `de Vries` between `Dam` and `Eck`. */
  sort_name: string;
  sort_place: string;
  created_at: string;
}

declare module '../core/db/schema.ts' {
  interface Tables {
    customers: CustomerTable;
  }
}
