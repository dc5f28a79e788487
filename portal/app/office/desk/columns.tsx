import { Check } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import { updateDeskOrder } from '../../../../shared/api/office/desk-orders.ts';
import type { OrderRow } from '../../../../shared/api/orders/orders.ts';
import { totalOn } from '../../../../shared/pricing/bill.ts';
import { formatDate } from '../../../../shared/text/dates.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { api } from '../../core/api.ts';
import { Price } from '../../kit/Price.tsx';
import type { Column } from '../../kit/Table.tsx';
import { toast } from '../../kit/toast.tsx';
import { useAction } from '../../kit/useAction.ts';
import { OrderStatus } from '../../orders/OrderStatus.tsx';
import { labels, texts } from './texts.ts';
import './desk.css';

/** A cell with a second, quieter line. */
export function Pair({ children, under }: { children: ReactNode; under: ReactNode }): ReactElement {
  return (
    <span className="desk-pair">
      {children}
      {under && <span className="muted small">{under}</span>}
    </span>
  );
}

export const columns = {
  number: { title: texts.order, sort: 'number', nowrap: true, cell: (order) => order.number },
  date: { title: texts.date, sort: 'created_at', nowrap: true, cell: (order) => formatDate(order.created_at) },
  dealer: { title: labels.dealer, cell: (order) => <Pair under={order.customer_name}>{order.dealer_name}</Pair> },
  status: { title: labels.status, sort: 'status', cell: (order) => <OrderStatus order={order} /> },
  delivery: {
    title: labels.deliveryDate,
    minor: true,
    nowrap: true,
    cell: (order) => order.delivery_date_isp && formatDate(order.delivery_date_isp),
  },
  total: {
    title: texts.total,
    sort: 'total_price',
    align: 'right',
    cell: (order) => <Price cents={totalOn(order.totals, 'purchase_cents')} />,
  },
} satisfies Record<string, Column<OrderRow>>;

interface ConfirmProps {
  order: OrderRow;
  /** At the end of a row. In a `tight` one it can shrink to its icon. */
  inRow?: 'roomy' | 'tight';
  onDone(): void;
}

/** Shows only for a new order. */
export function ConfirmButton({ order: { id, number, status }, inRow, onDone }: ConfirmProps): ReactNode {
  const { run, busy } = useAction(async () => {
    await api(updateDeskOrder, { id, status: 'Bevestigd', seen_status: status }).finally(onDone);
    toast.success(texts.confirmed(number));
  });
  if (status !== 'Nieuw') return null;
  if (inRow) {
    return (
      <Button
        small
        className={inRow === 'tight' ? 'desk-tight' : undefined}
        icon={Check}
        label={texts.confirmOf(number)}
        busy={busy}
        onClick={() => run()}
      >
        <span>{texts.confirm}</span>
      </Button>
    );
  }
  return (
    <Button variant="primary" icon={Check} busy={busy} onClick={() => run()}>
      {texts.confirm}
    </Button>
  );
}
