import type { ReactNode } from 'react';
import type { OrderDetails } from '../../../shared/api/orders/orders.ts';
import { getSlip, listDeliveries } from '../../../shared/api/workshop/workshop.ts';
import { leastState } from '../../../shared/orders/progress.ts';
import { Loaded } from '../kit/Loaded.tsx';
import { useQuery } from '../kit/useQuery.ts';
import { SlipButton } from './SlipButton.tsx';

/** A dealer's packing slips. Those of an imported order were made by another system. */
export default function OwnSlips({ order: { id, status, progress, imported } }: { order: OrderDetails }): ReactNode {
  const sent = !!progress?.sent || (leastState(status) === 'sent' && !imported);
  const query = useQuery(listDeliveries, sent ? { id } : null);
  if (!sent || query.data?.length === 0) return null;
  return (
    <Loaded query={query} lines={1} inline>
      {(deliveries) => (
        <div className="row">
          {deliveries.map((delivery) => (
            <SlipButton key={delivery.number} endpoint={getSlip} id={id} delivery={delivery} />
          ))}
        </div>
      )}
    </Loaded>
  );
}
