import { useStore } from '@nanostores/react';
import { Copy, Download, Package, Plus } from 'lucide';
import type { ReactElement } from 'react';
import { hasRole } from '../../../shared/api/access.ts';
import { exportOrders, listOrders, type OrderRow } from '../../../shared/api/orders/orders.ts';
import { ORDER_STATUSES } from '../../../shared/orders/status.ts';
import { totalOn } from '../../../shared/pricing/bill.ts';
import { formatDate } from '../../../shared/text/dates.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Select } from '../../../widget/ui/Field.tsx';
import { $route, setQuery } from '../core/router.ts';
import { useUser } from '../core/user.ts';
import { Clipped } from '../kit/Clipped.tsx';
import { DataTable } from '../kit/DataTable.tsx';
import { download } from '../kit/download.ts';
import { LinkButton } from '../kit/LinkButton.tsx';
import { PageHeader } from '../kit/PageHeader.tsx';
import { Price } from '../kit/Price.tsx';
import { useAction } from '../kit/useAction.ts';
import { useList } from '../kit/useList.ts';
import { OrderDialog } from './OrderDialog.tsx';
import { OrderStatus } from './OrderStatus.tsx';
import { labels, texts } from './texts.ts';
import { useDuplicate } from './useDuplicate.ts';
import './orders.css';

const COMMENT_LENGTH = 30;

function DuplicateButton({ order }: { order: OrderRow }): ReactElement {
  const { run, busy } = useDuplicate(order.id);
  return (
    <Button
      variant="ghost"
      small
      icon={Copy}
      label={texts.duplicateOf(order.number)}
      busy={busy}
      onClick={() => run()}
    />
  );
}

export default function OrdersPage(): ReactElement {
  const list = useList(listOrders, { filters: ['status'], input: { details: false } });
  const openId = Number(useStore($route).query.get('order'));
  const adviser = hasRole(useUser(), 'Verkoopadviseur');
  const exporting = useAction(() => download(exportOrders, list.criteria));
  return (
    <>
      <PageHeader title={texts.title}>
        <Button icon={Download} busy={exporting.busy} disabled={!list.data?.total} onClick={() => exporting.run()}>
          {texts.export}
        </Button>
        <LinkButton variant="primary" icon={Plus} href="/">
          {texts.add}
        </LinkButton>
      </PageHeader>
      <DataTable<OrderRow>
        label={texts.title}
        list={list}
        search={texts.search}
        rowKey={(order) => order.id}
        onOpen={(order) => setQuery({ order: order.id }, { replace: false })}
        toolbar={
          <Select label={labels.status} hideLabel {...list.filter('status')}>
            <option value="">{texts.allStatuses}</option>
            {ORDER_STATUSES.map((status) => (
              <option key={status}>{status}</option>
            ))}
          </Select>
        }
        empty={{ icon: Package, title: texts.empty, text: texts.emptyText }}
        columns={[
          { title: texts.order, sort: 'number', nowrap: true, cell: (order) => order.number },
          { title: texts.date, sort: 'created_at', nowrap: true, cell: (order) => formatDate(order.created_at) },
          adviser && {
            title: labels.approved,
            sort: 'approved_at',
            minor: true,
            nowrap: true,
            cell: (order) => order.approved_at && formatDate(order.approved_at),
          },
          {
            title: labels.customer,
            sort: 'customer_name',
            cell: (order) => (
              <span className="order-customer">
                {order.customer_name}
                <span className="muted small">
                  <Clipped text={order.comment} max={COMMENT_LENGTH} />
                </span>
              </span>
            ),
          },
          { title: labels.status, sort: 'status', cell: (order) => <OrderStatus order={order} /> },
          {
            title: texts.amount,
            sort: 'total_price',
            align: 'right',
            cell: (order) => <Price cents={totalOn(order.totals, 'purchase_cents')} />,
          },
        ]}
        actions={(order) => !order.imported && <DuplicateButton order={order} />}
      />
      {openId > 0 && (
        <OrderDialog key={openId} id={openId} onChanged={list.reload} onClose={() => setQuery({ order: null })} />
      )}
    </>
  );
}
