import { boolean, enums, type Infer, integer, object, optional, string } from 'superstruct';

/**
 * A step from the book to what the dealer pays for one piece; a line's add up to its `purchase_cents`. `vat` takes out
 * what the book includes, and `agreed` is what an earlier quote or order differs from that.
 */
export const PriceLine = object({
  kind: enums(['base', 'surcharge', 'discount', 'vat', 'agreed']),
  label: string(),
  cents: integer(),
  /** No discount is given on it. */
  net: optional(boolean()),
});
export type PriceLine = Infer<typeof PriceLine>;
