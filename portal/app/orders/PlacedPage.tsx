import { useStore } from '@nanostores/react';
import { CircleCheck } from 'lucide';
import type { ReactElement } from 'react';
import { getOrder } from '../../../shared/api/orders/orders.ts';
import { $route } from '../core/router.ts';
import { useUser } from '../core/user.ts';
import { Card } from '../kit/Card.tsx';
import { EmptyState } from '../kit/EmptyState.tsx';
import { LinkButton } from '../kit/LinkButton.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { Slot } from '../kit/Slot.tsx';
import { useQuery } from '../kit/useQuery.ts';
import { PdfButton } from './OrderDialog.tsx';
import { OrderView } from './OrderView.tsx';
import { texts } from './texts.ts';

export default function PlacedPage(): ReactElement {
  const id = Number(useStore($route).query.get('order'));
  const query = useQuery(getOrder, id ? { id } : null);
  return (
    <div className="stack narrow order-placed">
      <EmptyState page icon={CircleCheck} title={texts.thanks} text={texts.mailed(useUser().email)}>
        <LinkButton variant="primary" href="/mijn-bestellingen">
          {texts.toOrders}
        </LinkButton>
        {id > 0 && <PdfButton id={id} />}
      </EmptyState>
      {id > 0 && (
        <Loaded query={query} lines={8} inline>
          {(order) => (
            <Card title={`${texts.order} ${order.number}`} actions={<Slot name="order.actions" props={{ order }} />}>
              <OrderView order={order} />
            </Card>
          )}
        </Loaded>
      )}
    </div>
  );
}
