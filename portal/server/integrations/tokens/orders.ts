import { newId } from '../../../../shared/api/client.ts';
import type { InputOf } from '../../../../shared/api/endpoint.ts';
import type { ApiOrder, postOrder } from '../../../../shared/api/integrations/v1.ts';
import { nextStatuses } from '../../../../shared/orders/status.ts';
import { billTotals } from '../../../../shared/pricing/bill.ts';
import { VAT_PERCENT } from '../../../../shared/pricing/money.ts';
import { invalid, notFound } from '../../core/http/errors.ts';
import type { Author } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import { acceptLines } from '../../lines/accept-lines.ts';
import { acceptBill } from '../../lines/charges.ts';
import { companyPricing } from '../../lines/pricing.ts';
import { placeOrder } from '../../orders/place-order.ts';
import { orderPriceLines } from '../../orders/price-lines.ts';
import { findOrder, orderCharges, orderLines, type StoredOrder, toOrderRow } from '../../orders/read-orders.ts';
import { revisionsOf } from '../../orders/revisions/stored-revisions.ts';
import { texts } from '../../orders/texts.ts';
import { frozenMaterials } from '../../workshop/materials.ts';
import type { Owner } from '../owner.ts';

/** An order that has never had a price does not exist for the manufacturer's ERP. A dealer can follow one by its id. */
export async function findApiOrder(services: Services, owner: Owner, id: number): Promise<StoredOrder> {
  const order = await findOrder(services, owner, id);
  if (order.withheld && owner === null) throw notFound();
  return order;
}

async function apiLines(services: Services, owner: Owner, id: number): Promise<ApiOrder['order_items']> {
  const prices = await orderPriceLines(services, id);
  const materialsOf = owner === null ? await frozenMaterials(services, id) : null;
  return (await orderLines(services, id)).map((line, place) => ({
    ...line,
    price_lines: prices[place] ?? undefined,
    materials: materialsOf?.(line) ?? undefined,
  }));
}

export async function readApiOrder(services: Services, owner: Owner, id: number): Promise<ApiOrder> {
  const order = await findApiOrder(services, owner, id);
  const { customer_number } = await services.db
    .selectFrom('companies')
    .select('customer_number')
    .where('id', '=', order.company_id)
    .executeTakeFirstOrThrow();
  return {
    ...toOrderRow(order),
    company_id: order.company_id,
    customer_number: customer_number || null,
    order_items: await apiLines(services, owner, id),
    revisions: await revisionsOf(services, order),
    charges: await orderCharges(services, id),
    next_statuses: nextStatuses(order, 'manufacturer'),
  };
}

/** An answer that the first release stored lacks the fields that came since. */
export async function completed(services: Services, owner: Owner, stored: ApiOrder): Promise<ApiOrder> {
  const rates = { purchase_vat_percent: VAT_PERCENT, consumer_vat_percent: VAT_PERCENT };
  const lines = stored.order_items.map((line) => ({ ...line, ...rates }));
  const totals = billTotals({ lines, charges: [] }, 'purchase_cents');
  return { ...(await readApiOrder(services, owner, stored.id)), ...stored, order_items: lines, totals };
}

export async function orderFromShop(
  tx: Services,
  author: Author,
  company_id: number,
  { lines: given, expected_subtotal_cents, ...order }: InputOf<typeof postOrder>,
): Promise<ApiOrder> {
  if (given.length === 0) throw invalid('lines', texts.noItems);
  const pricing = await companyPricing(tx, company_id);
  const drafts = given.map((line) => ({ ...line, id: line.id ?? newId(), quantity: line.quantity ?? 1 }));
  const lines = await acceptLines(pricing, drafts, { basis: 'purchase_cents' });
  const bill = acceptBill(pricing, lines, order.delivery_method !== 'pickup', expected_subtotal_cents);
  const { id } = await placeOrder(tx, author, { ...order, company_id, ...bill });
  return readApiOrder(tx, company_id, id);
}
