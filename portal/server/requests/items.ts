import { type Line, PART } from '../../../shared/api/line.ts';
import type { RequestItem } from '../../../shared/api/requests/requests.ts';
import { fromJson } from '../core/db/values.ts';
import { type Bill, chargesOf } from '../lines/charges.ts';
import { chargeDigests, lineDigest } from '../lines/digests.ts';
import { type Pricing, priceAnswers } from '../lines/price-line.ts';
import type { StoredRequest } from './tables.ts';
import { texts } from './texts.ts';

const UNANSWERED = { list_cents: null, net: false, purchase_cents: null };

function reasonOf({ catalogue, terms }: Pricing, { product, answers }: Line): string {
  const live = product === PART ? undefined : catalogue.products.get(product);
  const priced = live && priceAnswers(live, terms, answers);
  return priced?.ok && priced.list.on_request ? texts.lacking(priced.list) : '';
}

/** What the sales desk must price. Freight that only waits for the price of a line follows by itself, and is left out. */
export function openItems(pricing: Pricing, { lines, charges }: Bill, delivered: boolean): RequestItem[] {
  const open = lines.filter(({ on_request }) => on_request);
  const anyPrice = lines.map((line) => (line.on_request ? { ...line, purchase_cents: 1 } : line));
  const asking = new Set(
    (open.length > 0 ? chargesOf(pricing, anyPrice, delivered) : charges).flatMap(({ status, label }) =>
      status === 'on_request' ? label : [],
    ),
  );
  const digestOf = chargeDigests(lines);
  return [
    ...open.map(
      (line): RequestItem => ({
        ...{ key: lineDigest(line), kind: 'line', label: line.title, reason: reasonOf(pricing, line) },
        ...{ quantity: line.quantity, line_ids: [line.id], dealer_only: false, ...UNANSWERED },
      }),
    ),
    ...charges
      .filter(({ status, label }) => status === 'on_request' && asking.has(label))
      .map((charge): RequestItem => {
        const { label, reason, line_ids, dealer_only } = charge;
        return {
          key: digestOf(charge),
          kind: 'charge',
          label,
          reason,
          quantity: 1,
          line_ids,
          dealer_only,
          ...UNANSWERED,
        };
      }),
  ];
}

/** Whether all that it asks for is still in the bill, unchanged and without a price. */
export function stillHolds(request: StoredRequest, { lines, charges }: Bill): boolean {
  const open = new Set([
    ...lines.filter(({ on_request }) => on_request).map(lineDigest),
    ...charges.filter(({ status }) => status === 'on_request').map(chargeDigests(lines)),
  ]);
  return fromJson(request.items).every(({ key }) => open.has(key));
}
