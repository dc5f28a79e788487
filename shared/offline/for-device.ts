import { isFields } from '../api/values.ts';

export const KEEP_DAYS = 14;

/** What takes the place of a field that a lost phone must not hold. A price request has the desk's purchase prices. */
const BLANKED: Record<string, unknown> = {
  purchase_cents: null,
  purchase: { signed_cents: 0, now_cents: 0 },
  price_request: null,
  signature_customer: null,
  signature_advisor: null,
};

/** A copy of an answer that may be stored. Even the reason of a dealer's own charge can name a purchase price. */
export function forDevice<T>(value: T): T {
  if (Array.isArray(value)) return value.filter((item) => item?.dealer_only !== true).map(forDevice) as T;
  if (!isFields(value)) return value;
  // A product's steps may have any code.
  const kept = Object.entries(value).map(([name, inner]) => [
    name,
    Object.hasOwn(BLANKED, name) ? BLANKED[name] : name === 'answers' ? inner : forDevice(inner),
  ]);
  return Object.fromEntries(kept) as T;
}
