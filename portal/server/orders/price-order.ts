import type { InputOf } from '../../../shared/api/endpoint.ts';
import type { decideOrderPrice } from '../../../shared/api/orders/orders.ts';
import { AWAITING_PRICE, WAITING } from '../../../shared/orders/status.ts';
import { hasOpenPrice } from '../../../shared/pricing/on-request.ts';
import type { CompanyActor } from '../core/actor.ts';
import { inTransaction, lock } from '../core/db/transaction.ts';
import { conflict } from '../core/http/errors.ts';
import { record } from '../core/record.ts';
import type { Services } from '../core/services.ts';
import { type Bill, refusalOf, requireTotal } from '../lines/charges.ts';
import { pricingFor } from '../lines/pricing.ts';
import { askDesk } from '../requests/ask.ts';
import { decideRequest } from '../requests/decide.ts';
import { requestsOf } from '../requests/stored-requests.ts';
import { changeStatus } from './change-status.ts';
import { mailPlaced } from './mails.ts';
import { billColumns, replaceBill } from './order-lines.ts';
import { askingFor, offeredBill } from './order-offers.ts';
import { findOrder, orderBill, type StoredOrder } from './read-orders.ts';
import { texts } from './texts.ts';

function withOrder(
  services: Services,
  actor: CompanyActor,
  id: number,
  work: (tx: Services, order: StoredOrder, bill: Bill) => Promise<void>,
): Promise<void> {
  return inTransaction(services, async (tx) => {
    await lock(tx, `order ${id}`);
    await work(tx, await findOrder(tx, actor.company.id, id), await orderBill(tx, id));
  });
}

/** Placing an order asks by itself. This is for one whose corrected sizes are on request, or that was refused. */
export function askOrderPrice(services: Services, actor: CompanyActor, id: number): Promise<void> {
  return withOrder(services, actor, id, (tx, order, bill) => {
    if (!WAITING.includes(order.status)) throw conflict(texts.notWaiting);
    return askDesk(tx, actor, { ...askingFor(order), user_id: actor.id }, bill);
  });
}

/** An order that waits for nothing else is placed by a yes, and cancelled by a no. */
export function decideOnPrice(
  services: Services,
  actor: CompanyActor,
  decision: InputOf<typeof decideOrderPrice>,
): Promise<void> {
  const { id } = decision;
  const companyId = actor.company.id;
  return withOrder(services, actor, id, async (tx, order, before) => {
    const asking = askingFor(order);
    if (!(await decideRequest(tx, actor, asking, before, decision))) return;
    const waits = order.status === AWAITING_PRICE;
    if (!decision.accept) return waits ? changeStatus(tx, actor, { id, status: 'Geannuleerd', companyId }) : undefined;

    const bill = offeredBill(await pricingFor(tx, actor), order, before, await requestsOf(tx, asking));
    const refusal = refusalOf(bill);
    if (refusal) throw conflict(refusal);
    requireTotal(bill, 'purchase_cents', decision.expected_subtotal_cents);
    await replaceBill(tx, id, bill);
    const { subtotal_cents, on_request } = billColumns(bill);
    const details = { number: order.number, subtotal_cents: on_request ? null : subtotal_cents };
    await record(tx, actor, { action: 'order.priced', subject_id: id, company_id: companyId, details });
    // The price of a line can bring a charge into a tier that is on request itself.
    if (hasOpenPrice(bill)) return askDesk(tx, actor, asking, bill);
    if (!waits) return;
    await changeStatus(tx, actor, { id, status: 'Nieuw', companyId });
    await mailPlaced(tx, id);
  });
}
