import type { ReactElement } from 'react';
import { askOrderPrice, decideOrderPrice, type FullOrder } from '../../../shared/api/orders/orders.ts';
import { tooEarlyFor } from '../../../shared/orders/lead-time.ts';
import { AWAITING_PRICE, WAITING } from '../../../shared/orders/status.ts';
import { totalOn } from '../../../shared/pricing/bill.ts';
import { dayOf } from '../../../shared/text/dates.ts';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { api } from '../core/api.ts';
import { dated } from '../kit/dated.tsx';
import { billRows, Totals } from '../kit/Totals.tsx';
import { RequestCard } from '../requests/RequestCard.tsx';
import { texts } from './texts.ts';

interface OrderRequestProps {
  order: FullOrder;
  onChanged(order: FullOrder): void;
  reload(): void;
}

/** Above an order that has something on request. A yes is to the whole order as it would be. */
export function OrderRequest({ order, onChanged, reload }: OrderRequestProps): ReactElement | null {
  const { id, offered } = order;
  if (!order.on_request || !WAITING.includes(order.status)) return null;
  const expected_subtotal_cents = offered ? totalOn(offered.totals, 'purchase_cents') : undefined;
  const late = offered && tooEarlyFor(order.preferred_delivery_date, offered.lines, dayOf(new Date()));
  return (
    <RequestCard
      request={order.price_request}
      lines={order.order_items}
      basis="purchase_cents"
      ask={() => api(askOrderPrice, { id }).then(onChanged)}
      decide={(decision) => api(decideOrderPrice, { ...decision, id, expected_subtotal_cents }).then(onChanged)}
      reload={reload}
      afterNo={order.status === AWAITING_PRICE ? texts.cancelsOrder : ''}
    >
      {late && <Notice tone="warning">{dated(late)}</Notice>}
      {offered && (
        <section className="stack order-part order-totals">
          <h3>{texts.withOffer}</h3>
          <Totals totals={offered.totals} lines={billRows(texts.products, offered, 'purchase_cents')} />
        </section>
      )}
    </RequestCard>
  );
}
