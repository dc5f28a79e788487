import type { Selectable } from 'kysely';
import type { OrderDetails } from '../../../shared/api/orders/orders.ts';
import { billTotals } from '../../../shared/pricing/bill.ts';
import type { OrderTable } from '../core/db/schema.ts';
import type { Services } from '../core/services.ts';
import type { Bill } from '../lines/charges.ts';
import { followCharges } from '../lines/follow-charges.ts';
import type { Pricing } from '../lines/price-line.ts';
import { companyPricing } from '../lines/pricing.ts';
import type { Asking } from '../requests/ask.ts';
import { lastRequest, withOffers } from '../requests/offers.ts';
import { requestsOf } from '../requests/stored-requests.ts';
import type { StoredRequest } from '../requests/tables.ts';

type Order = Pick<
  Selectable<OrderTable>,
  'id' | 'number' | 'company_id' | 'user_id' | 'delivery_method' | 'on_request'
>;

export function askingFor({ id, number, company_id, user_id, delivery_method }: Order): Asking {
  return { kind: 'order', id, number, company_id, user_id, delivered: delivery_method === 'delivery' };
}

/** The order with the prices of its last request. Charges that waited for those follow. */
export function offeredBill(pricing: Pricing, order: Order, bill: Bill, requests: StoredRequest[]): Bill {
  const { delivered } = askingFor(order);
  return withOffers(pricing.terms, requests.slice(-1), bill.lines, (lines) =>
    followCharges(pricing, bill, lines, delivered),
  );
}

/** How an order stands with the sales desk. */
export async function standingOf(
  services: Services,
  order: Order,
  bill: Bill,
): Promise<Pick<OrderDetails, 'price_request' | 'offered'>> {
  if (!order.on_request) return { price_request: null, offered: null };
  const pricing = await companyPricing(services, order.company_id);
  const requests = await requestsOf(services, askingFor(order));
  const price_request = lastRequest(pricing.terms, requests, bill);
  if (price_request?.status !== 'offered') return { price_request, offered: null };
  const offered = offeredBill(pricing, order, bill, requests);
  return { price_request, offered: { ...offered, totals: billTotals(offered, 'purchase_cents') } };
}
