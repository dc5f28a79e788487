import type { Revision, RevisionChange } from '../../../../shared/api/orders/revision.ts';
import type { Json } from '../../core/db/values.ts';
import type { Bill } from '../../lines/charges.ts';

declare module '../../core/db/schema.ts' {
  interface Tables {
    order_revisions: Omit<Revision, 'changes'> & { order_id: number; changes: Json<RevisionChange[]> };
    /** A revised order as the dealer released it, which is what their customer was sold. */
    order_originals: { order_id: number; bill: Json<Bill> };
  }
}
