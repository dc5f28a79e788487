import { newId } from '../../../shared/api/client.ts';
import type { InputOf, OutputOf } from '../../../shared/api/endpoint.ts';
import { MAX_PART_MM, MIN_PART_MM } from '../../../shared/api/limits.ts';
import { type LineDraft, PART } from '../../../shared/api/line.ts';
import type { createOrder, OrderItem } from '../../../shared/api/orders.ts';
import { fromEuros } from '../../../shared/pricing/money.ts';
import type { CompanyActor } from '../accounts/actor.ts';
import { consumeLines } from '../cart/consume-lines.ts';
import type { LiveCatalogue } from '../catalogue/live.ts';
import { invalid } from '../http/errors.ts';
import { linkOrder } from '../leads/link-order.ts';
import { acceptLines, pricesChanged } from '../lines/accept-lines.ts';
import { answersFrom } from '../lines/entries.ts';
import { pricingFor } from '../lines/pricing.ts';
import type { Services } from '../services.ts';
import { placeOrder, purchaseTotal } from './place-order.ts';
import { texts } from './texts.ts';

function lengthOf(item: OrderItem, index: number): number | null {
  const given = item.options?.find(({ title, featureCode }) => (title ?? featureCode) === 'Lengte')?.value;
  if (given == null) return null;
  const length = Number(String(given).replace(/\s*mm$/i, ''));
  if (Number.isInteger(length) && length >= MIN_PART_MM && length <= MAX_PART_MM) return length;
  throw invalid(`items.${index}`, `Vul a.u.b. een getal in tussen ${MIN_PART_MM} en ${MAX_PART_MM}`);
}

export function draftOf(catalogue: LiveCatalogue, item: OrderItem, index: number): LineDraft {
  const product = catalogue.products.get(item.product_type)?.product;
  const entries = (item.options ?? []).flatMap(({ featureCode, value, optionCode }) =>
    featureCode ? [{ code: featureCode, value, option: optionCode === '' ? null : optionCode }] : [],
  );
  return {
    id: item.id ?? newId(),
    product: item.product_type,
    quantity: item.quantity,
    reference: item.reference,
    remark: item.remark,
    expected_cents: item.price == null ? null : fromEuros(item.price),
    answers: product && answersFrom(product, entries),
    part: item.product_type === PART ? { code: String(item.part_id), length_mm: lengthOf(item, index) } : null,
  };
}

export async function orderFromCart(
  tx: Services,
  actor: CompanyActor,
  input: InputOf<typeof createOrder>,
): Promise<OutputOf<typeof createOrder>> {
  if (input.items.length === 0) throw invalid('items', texts.noItems);
  const pricing = await pricingFor(tx, actor);
  const drafts = input.items.map((item, index) => draftOf(pricing.catalogue, item, index));
  const lines = acceptLines(pricing, drafts, { basis: 'purchase_cents', field: 'items' });
  if (input.totalPrice !== undefined && fromEuros(input.totalPrice) !== purchaseTotal(lines))
    throw pricesChanged(lines, 'purchase_cents');
  await consumeLines(tx, actor, lines);
  const order = await placeOrder(tx, actor, {
    company_id: actor.company.id,
    customer_name: input.customer_name,
    comment: input.comment,
    preferred_delivery_date: input.preferred_delivery_date,
    delivery_method: input.delivery_method,
    delivery_address: input.delivery_address,
    lines,
  });
  const lead = typeof input.lead === 'object' ? input.lead?.id : input.lead;
  if (lead) await linkOrder(tx, actor, order.id, lead);
  return order;
}
