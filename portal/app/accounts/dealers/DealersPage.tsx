import { FileUp, Plus, Store } from 'lucide';
import { type ReactElement, useState } from 'react';
import { listDealers } from '../../../../shared/api/accounts/dealers.ts';
import { formatDate } from '../../../../shared/text/dates.ts';
import { Badge } from '../../../../widget/ui/Badge.tsx';
import { Button } from '../../../../widget/ui/Button.tsx';
import { Select } from '../../../../widget/ui/Field.tsx';
import { DataTable } from '../../kit/DataTable.tsx';
import { LinkButton } from '../../kit/LinkButton.tsx';
import { PageHeader } from '../../kit/PageHeader.tsx';
import { useList } from '../../kit/useList.ts';
import { NewDealerDialog } from './NewDealerDialog.tsx';
import { texts } from './texts.ts';

export default function DealersPage(): ReactElement {
  const list = useList(listDealers, {
    filters: ['status'],
    sort: { by: 'name', direction: 'asc' },
    input: { per_page: 25 },
  });
  const [adding, setAdding] = useState(false);
  return (
    <>
      <PageHeader title={texts.title}>
        <LinkButton icon={FileUp} href="/beheer/dealers/importeren">
          {texts.import}
        </LinkButton>
        <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
          {texts.add}
        </Button>
      </PageHeader>
      <DataTable
        label={texts.title}
        list={list}
        search={texts.search}
        rowKey={({ id }) => id}
        href={({ id }) => `/beheer/dealers/${id}`}
        toolbar={
          <Select label={texts.status} hideLabel {...list.filter('status')}>
            <option value="">{texts.anyStatus}</option>
            <option value="active">{texts.active}</option>
            <option value="inactive">{texts.inactive}</option>
          </Select>
        }
        empty={{ icon: Store, title: texts.empty, text: texts.emptyText }}
        columns={[
          { title: texts.name, sort: 'name', cell: ({ name }) => name },
          { title: texts.number, sort: 'customer_number', minor: true, cell: (row) => row.customer_number },
          { title: texts.place, sort: 'place', cell: ({ place }) => place },
          {
            title: texts.discount,
            sort: 'discount',
            align: 'right',
            cell: (row) => texts.percent(row.discount_basis_points),
          },
          { title: texts.users, align: 'right', minor: true, cell: ({ users }) => users },
          {
            title: texts.lastOrder,
            sort: 'last_order_at',
            nowrap: true,
            cell: ({ last_order_at }) => last_order_at && formatDate(last_order_at),
          },
          {
            title: texts.status,
            cell: ({ active }) => (
              <Badge tone={active ? 'success' : 'neutral'}>{active ? texts.active : texts.inactive}</Badge>
            ),
          },
        ]}
      />
      {adding && <NewDealerDialog onClose={() => setAdding(false)} />}
    </>
  );
}
