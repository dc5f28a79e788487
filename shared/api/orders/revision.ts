import { array, enums, type Infer, integer, nullable, object, string } from 'superstruct';

/** How one line or charge differs from the revision before. */
export const RevisionChange = object({
  kind: enums(['added', 'changed', 'removed']),
  /** Null for a charge. */
  line_id: nullable(string()),
  title: string(),
  /** A line's reference, or a charge's reason. */
  note: string(),
  /** What is new has no `from`, and what is gone no `to`. */
  details: array(object({ code: string(), title: string(), from: string(), to: string() })),
  /** For the dealer, without VAT. Null only in a trial, while there is no price. */
  difference_cents: nullable(integer()),
});
export type RevisionChange = Infer<typeof RevisionChange>;

/** A change by the sales desk. The amounts are the order's subtotal. */
export const Revision = object({
  number: integer(),
  reason: string(),
  changes: array(RevisionChange),
  before_cents: integer(),
  after_cents: integer(),
  created_at: string(),
});
export type Revision = Infer<typeof Revision>;
