import { Download, Package, Printer } from 'lucide';
import type { ReactElement } from 'react';
import {
  exportDeskLines,
  exportDeskOrders,
  getProductionSheets,
  listDeskOrders,
} from '../../../../shared/api/office/desk-orders.ts';
import type { OrderRow } from '../../../../shared/api/orders/orders.ts';
import { ORDER_STATUSES } from '../../../../shared/orders/status.ts';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Select } from '../../../../widget/ui/Field.tsx';
import { DataTable } from '../../kit/DataTable.tsx';
import { download } from '../../kit/download.ts';
import { PageHeader } from '../../kit/PageHeader.tsx';
import { useAction } from '../../kit/useAction.ts';
import { useList } from '../../kit/useList.ts';
import { ConfirmButton, columns } from './columns.tsx';
import { FILTERS, Filters } from './Filters.tsx';
import { OpenedOrder, openOrder } from './OrderDialog.tsx';
import { labels, texts } from './texts.ts';

export default function OrdersPage(): ReactElement {
  const list = useList(listDeskOrders, { filters: ['status', ...FILTERS], input: { per_page: 25 } });
  const exporting = useAction(() => download(exportDeskOrders, list.criteria));
  const byLine = useAction(() => download(exportDeskLines, list.criteria));
  const printing = useAction(() => download(getProductionSheets, list.criteria));
  const none = !list.data?.total;
  return (
    <>
      <PageHeader title={texts.title}>
        <Button icon={Printer} busy={printing.busy} disabled={none} onClick={() => printing.run()}>
          {texts.sheets}
        </Button>
        <Button icon={Download} busy={exporting.busy} disabled={none} onClick={() => exporting.run()}>
          {texts.export}
        </Button>
        <Button icon={Download} busy={byLine.busy} disabled={none} onClick={() => byLine.run()}>
          {texts.exportLines}
        </Button>
      </PageHeader>
      <DataTable<OrderRow>
        label={texts.title}
        list={list}
        search={texts.search}
        rowKey={(order) => order.id}
        onOpen={openOrder}
        toolbar={
          <>
            <Select className="desk-filter" label={labels.status} hideLabel {...list.filter('status')}>
              <option value="">{texts.allStatuses}</option>
              {ORDER_STATUSES.map((status) => (
                <option key={status}>{status}</option>
              ))}
            </Select>
            <Filters list={list} />
          </>
        }
        empty={{ icon: Package, title: texts.empty, text: texts.emptyText }}
        columns={Object.values(columns)}
        actions={(order) => <ConfirmButton order={order} inRow="tight" onDone={list.reload} />}
      />
      <OpenedOrder onChanged={list.reload} />
    </>
  );
}
