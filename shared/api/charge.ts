import { array, boolean, enums, type Infer, integer, nullable, object, string } from 'superstruct';

/** A charge as a consumer sees it. */
export const ConsumerCharge = object({
  label: string(),
  /** Why it is there, such as 'Nog 12 m² tot het minimum'. */
  reason: string(),
  /** Only `priced` has amounts. `unavailable` has no value in the book: its lines cannot be ordered together. */
  status: enums(['priced', 'on_request', 'unavailable']),
  /** Including VAT; also null where prices are hidden, and for a charge that only the dealer pays. */
  consumer_cents: nullable(integer()),
  /** The rate that this amount includes: the highest of the lines that it counts. */
  consumer_vat_percent: integer(),
});
export type ConsumerCharge = Infer<typeof ConsumerCharge>;

/** The one shape of charge in a cart, quote and order. Its amounts can be negative. */
export const Charge = object({
  ...ConsumerCharge.schema,
  /** Stays the same while lines come and go, within a catalogue version. */
  key: string(),
  /** The lines that it counts. */
  line_ids: array(string()),
  dealer_only: boolean(),
  /** Without VAT. */
  purchase_cents: nullable(integer()),
  purchase_vat_percent: integer(),
});
export type Charge = Infer<typeof Charge>;

/** The only way that charges reach a consumer: even the reason of a dealer's own can name a purchase price. */
export function consumerCharges(charges: Charge[]): ConsumerCharge[] {
  return charges.flatMap(({ dealer_only, label, reason, status, consumer_cents, consumer_vat_percent }) =>
    dealer_only ? [] : { label, reason, status, consumer_cents, consumer_vat_percent },
  );
}

/** For a shop that hides its prices. The catalogue's own words for a charge can name one. */
export function withoutAmount(charge: ConsumerCharge): ConsumerCharge {
  return { ...charge, reason: /€|\beuro?\b/i.test(charge.reason) ? '' : charge.reason, consumer_cents: null };
}
