import type { Charge } from '../../../shared/api/charge.ts';
import type { Line } from '../../../shared/api/line.ts';
import type { PriceRequest, RequestItem } from '../../../shared/api/requests/requests.ts';
import type { Basis } from '../../../shared/pricing/bill.ts';
import { asListed, consumerCents, type Terms } from '../../../shared/pricing/selling.ts';
import { type Rates, ratesOver } from '../../../shared/pricing/vat.ts';
import { fromJson } from '../core/db/values.ts';
import type { Bill } from '../lines/charges.ts';
import { chargeDigests, lineDigest } from '../lines/digests.ts';
import { stillHolds } from './items.ts';
import { isPending } from './stored-requests.ts';
import type { StoredRequest } from './tables.ts';
import { texts } from './texts.ts';

function consumerPrice({ list_cents, net, dealer_only }: RequestItem, { markup }: Terms, rates: Rates): number | null {
  return list_cents === null || dealer_only
    ? null
    : consumerCents(asListed(list_cents, net), markup, rates.consumer_vat_percent);
}

export const accepted = (requests: StoredRequest[]): StoredRequest[] =>
  requests.filter(({ status }) => status === 'accepted');

/**
 * The bill of these lines with the desk's prices in it. A price is found by the digest of what was asked, so a line
 * that has changed is on request again. `chargesFor` gets the lines once they have theirs.
 */
export function withOffers(
  terms: Terms,
  answered: Pick<StoredRequest, 'items' | 'lead_days'>[],
  given: Line[],
  chargesFor: (lines: Line[]) => Charge[],
): Bill {
  const offers = new Map(
    answered.flatMap(({ items, lead_days }) =>
      fromJson(items).map((item) => [item.key, { item, lead_days: lead_days ?? 0 }] as const),
    ),
  );
  const prices = (item: RequestItem, rates: Rates): Record<Basis, number | null> => ({
    purchase_cents: item.purchase_cents,
    consumer_cents: consumerPrice(item, terms, rates),
  });
  const lines = given.map((line): Line => {
    const offer = line.on_request && offers.get(lineDigest(line));
    const { on_request: _, ...priced } = line;
    return offer ? { ...priced, ...prices(offer.item, line), lead_days: offer.lead_days } : line;
  });
  const digestOf = chargeDigests(lines);
  const waits = new Map<string, number>();
  const charges = chargesFor(lines).map((charge): Charge => {
    const offer = charge.status === 'on_request' && offers.get(digestOf(charge));
    if (!offer) return charge;
    for (const id of charge.line_ids) waits.set(id, Math.max(waits.get(id) ?? 0, offer.lead_days));
    return { ...charge, ...prices(offer.item, charge), status: 'priced', reason: texts.byDesk };
  });
  const slowed = (line: Line): Line => {
    const lead_days = waits.get(line.id) ?? 0;
    return lead_days > (line.lead_days ?? 0) ? { ...line, lead_days } : line;
  };
  return { lines: lines.map(slowed), charges };
}

/** The last request of a bill that has something on request. One that a newer catalogue has overtaken reads as void. */
export function lastRequest(terms: Terms, requests: StoredRequest[], bill: Bill): PriceRequest | null {
  const last = requests.at(-1);
  if (!last) return null;
  const { id, version, lead_days, note, created_at, answered_at } = last;
  const byId = new Map(bill.lines.map((line) => [line.id, line]));
  const ratesOf = ({ line_ids }: RequestItem): Rates =>
    ratesOver(
      line_ids.flatMap((line) => byId.get(line) ?? []),
      terms,
    );
  return {
    ...{ id, version, lead_days, note, created_at, answered_at },
    status: isPending(last) && !stillHolds(last, bill) ? 'void' : last.status,
    items: fromJson(last.items).map((item) => ({ ...item, consumer_cents: consumerPrice(item, terms, ratesOf(item)) })),
  };
}
