import type { ReactElement } from 'react';
import type { OrderRow } from '../../../shared/api/orders/orders.ts';
import { progressText } from '../../../shared/orders/progress.ts';
import { shownStatus } from '../../../shared/orders/status.ts';
import { StatusBadge } from '../kit/StatusBadge.tsx';

/** With how many pieces are made or sent, while that is not all of them. */
export function OrderStatus({ order }: { order: OrderRow }): ReactElement {
  const progress = progressText(order);
  return (
    <div>
      <StatusBadge status={shownStatus(order)} />
      {progress && <div className="muted small">{progress}</div>}
    </div>
  );
}
