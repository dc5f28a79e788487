import type { Generated } from 'kysely';

/** Rows are only ever added: a mistake is undone by another row. */
export interface PointEntryTable {
  id: Generated<number>;
  company_id: number;
  order_id: number | null;
  points: number;
  /** The company's balance after this row. */
  balance: number;
  description: string;
  search: string;
  created_at: string;
}

declare module '../core/db/schema.ts' {
  interface Tables {
    point_entries: PointEntryTable;
  }
}
