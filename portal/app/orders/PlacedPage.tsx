import { useStore } from '@nanostores/react';
import { CircleCheck, CircleX, Hourglass, type IconNode, PackageSearch } from 'lucide';
import type { ReactElement } from 'react';
import { ApiError } from '../../../shared/api/client.ts';
import { type FullOrder, getOrder } from '../../../shared/api/orders/orders.ts';
import { AWAITING_PRICE, shownStatus } from '../../../shared/orders/status.ts';
import { $route } from '../core/router.ts';
import { useUser } from '../core/user.ts';
import { Card } from '../kit/Card.tsx';
import { EmptyState } from '../kit/EmptyState.tsx';
import { LinkButton } from '../kit/LinkButton.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { Slot } from '../kit/Slot.tsx';
import { useQuery } from '../kit/useQuery.ts';
import { PdfButton } from './OrderDialog.tsx';
import { OrderRequest } from './OrderRequest.tsx';
import { OrderView } from './OrderView.tsx';
import { texts } from './texts.ts';

function headingOf(order: FullOrder | undefined, email: string): { icon: IconNode; title: string; text: string } {
  if (!order) return { icon: PackageSearch, title: texts.notPlaced, text: texts.notPlacedText };
  if (order.status === 'Geannuleerd') return { icon: CircleX, title: texts.isCancelled, text: texts.isCancelledText };
  if (order.status === AWAITING_PRICE) return { icon: Hourglass, title: texts.isAsked, text: texts.isAskedText };
  return order.status === 'Nieuw' && !order.imported
    ? { icon: CircleCheck, title: texts.thanks, text: texts.mailed(email) }
    : { icon: CircleCheck, title: texts.isPlaced, text: texts.hasStatus(shownStatus(order)) };
}

export default function PlacedPage(): ReactElement {
  const id = Number(useStore($route).query.get('order'));
  const query = useQuery(getOrder, id > 0 ? { id } : null);
  const { email } = useUser();
  const heading = (order?: FullOrder): ReactElement => (
    <EmptyState page {...headingOf(order, email)}>
      <LinkButton variant="primary" href="/mijn-bestellingen">
        {texts.toOrders}
      </LinkButton>
      {order && <PdfButton id={id} />}
    </EmptyState>
  );
  const missing = !(id > 0) || (query.error instanceof ApiError && [404, 422].includes(query.error.status));
  return (
    <div className="stack narrow order-placed">
      {missing ? (
        heading()
      ) : (
        <Loaded query={query} lines={12}>
          {(order) => (
            <>
              {heading(order)}
              <OrderRequest order={order} reload={query.reload} onChanged={query.set} />
              <Card title={`${texts.order} ${order.number}`} actions={<Slot name="order.actions" props={{ order }} />}>
                <OrderView order={order} />
              </Card>
            </>
          )}
        </Loaded>
      )}
    </div>
  );
}
