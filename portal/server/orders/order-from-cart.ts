import type { InputOf, OutputOf } from '../../../shared/api/endpoint.ts';
import type { createOrder } from '../../../shared/api/orders/orders.ts';
import { billTotals, totalOn } from '../../../shared/pricing/bill.ts';
import { fromEuros } from '../../../shared/pricing/money.ts';
import { hasOpenPrice } from '../../../shared/pricing/on-request.ts';
import { consumeLines } from '../cart/consume-lines.ts';
import { storedLines } from '../cart/stored-lines.ts';
import { texts as cartTexts } from '../cart/texts.ts';
import type { CompanyActor } from '../core/actor.ts';
import { invalid } from '../core/http/errors.ts';
import type { Services } from '../core/services.ts';
import { acceptLines, pricesChanged } from '../lines/accept-lines.ts';
import { acceptBill } from '../lines/charges.ts';
import { pricingFor } from '../lines/pricing.ts';
import { linkOrder } from './link-order.ts';
import { draftOf } from './order-item.ts';
import { placeOrder } from './place-order.ts';
import { texts } from './texts.ts';

export async function orderFromCart(
  tx: Services,
  actor: CompanyActor,
  input: InputOf<typeof createOrder>,
): Promise<OutputOf<typeof createOrder>> {
  const field = input.lines ? 'lines' : 'items';
  if (input.lines && input.items) throw invalid('lines', cartTexts.linesAndItems);
  const pricing = await pricingFor(tx, actor);
  const given = input.lines ?? input.items?.map((item, index) => draftOf(pricing.catalogue, item, index)) ?? [];
  if (given.length === 0) throw invalid(field, texts.noItems);
  // A reference or remark that the call leaves out is the cart's.
  const cart = new Map((await storedLines(tx, actor.id)).map((line) => [line.id, line]));
  const drafts = given.map((draft) => {
    const { reference = cart.get(draft.id)?.reference, remark = cart.get(draft.id)?.remark } = draft;
    return { ...draft, reference, remark };
  });
  const lines = await acceptLines(pricing, drafts, { basis: 'purchase_cents', field });
  await consumeLines(tx, actor, lines);
  const bill = acceptBill(pricing, lines, input.delivery_method !== 'pickup', input.expected_subtotal_cents);
  // It is the sum of the items, and a program that knows of charges may have counted those too.
  const sums = [{ lines, charges: [] }, bill].map((rows) =>
    totalOn(billTotals(rows, 'purchase_cents'), 'purchase_cents'),
  );
  if (input.totalPrice !== undefined && !sums.includes(fromEuros(input.totalPrice)))
    throw pricesChanged(lines, 'purchase_cents');
  const order = await placeOrder(tx, actor, {
    company_id: actor.company.id,
    customer_name: input.customer_name,
    comment: input.comment,
    preferred_delivery_date: input.preferred_delivery_date,
    delivery_method: input.delivery_method,
    delivery_address: input.delivery_address,
    ...bill,
  });
  const lead = typeof input.lead === 'object' ? input.lead?.id : input.lead;
  if (lead) await linkOrder(tx, actor, order.id, lead);
  return { ...order, ...(hasOpenPrice(bill) && { on_request: true }) };
}
