import { Eye, Inbox, Plus } from 'lucide';
import { type ReactElement, useState } from 'react';
import { customerName } from '../../../shared/api/customers/customers.ts';
import { type LeadRow, listLeads } from '../../../shared/api/leads/leads.ts';
import { formatDate } from '../../../shared/text/dates.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Select } from '../../../widget/ui/Field.tsx';
import { Money } from '../../../widget/ui/Money.tsx';
import { Clipped } from '../kit/Clipped.tsx';
import { DataTable } from '../kit/DataTable.tsx';
import { LinkButton } from '../kit/LinkButton.tsx';
import { PageHeader } from '../kit/PageHeader.tsx';
import { Price } from '../kit/Price.tsx';
import { StatusBadge } from '../kit/StatusBadge.tsx';
import { useList } from '../kit/useList.ts';
import { LeadDialog } from './LeadDialog.tsx';
import { NewLeadDialog } from './NewLeadDialog.tsx';
import { statusOptions } from './StatusSelect.tsx';
import { SOURCES, texts } from './texts.ts';

const nameOf = (lead: LeadRow): string => customerName(lead) || texts.leadNumber(lead.number);

export default function LeadsPage(): ReactElement {
  const list = useList(listLeads, { filters: ['status'] });
  const [shown, setShown] = useState<LeadRow | null>(null);
  const [adding, setAdding] = useState(false);
  return (
    <>
      <PageHeader title={texts.leads}>
        <Button variant="primary" icon={Plus} onClick={() => setAdding(true)}>
          {texts.add}
        </Button>
      </PageHeader>
      <DataTable<LeadRow>
        label={texts.leads}
        list={list}
        search={texts.search}
        rowKey={(lead) => lead.id}
        href={(lead) => `/lead/${lead.id}`}
        toolbar={
          <Select label={texts.status} hideLabel {...list.filter('status')}>
            <option value="">{texts.allStatuses}</option>
            {statusOptions}
          </Select>
        }
        empty={{
          icon: Inbox,
          title: texts.empty,
          text: texts.emptyText,
          children: <LinkButton href="/mijn-website">{texts.toShop}</LinkButton>,
        }}
        columns={[
          { title: texts.customer, sort: 'last_name', cell: nameOf },
          { title: texts.place, sort: 'place', minor: true, cell: (lead) => lead.place },
          { title: texts.products, minor: true, cell: (lead) => <Clipped text={lead.product_names} max={30} /> },
          { title: texts.via, minor: true, cell: (lead) => SOURCES[lead.source] },
          { title: texts.date, sort: 'created_at', nowrap: true, cell: (lead) => formatDate(lead.created_at) },
          { title: texts.status, sort: 'status', cell: (lead) => <StatusBadge status={lead.status} /> },
          {
            title: texts.amount,
            sort: 'total_price',
            align: 'right',
            cell: (lead) => (lead.on_request ? <Price cents={null} /> : <Money cents={lead.total_cents || null} />),
          },
        ]}
        actions={(lead) => (
          <Button variant="ghost" small icon={Eye} label={texts.details(nameOf(lead))} onClick={() => setShown(lead)} />
        )}
      />
      {shown && <LeadDialog row={shown} onChanged={list.reload} onClose={() => setShown(null)} />}
      {adding && <NewLeadDialog onClose={() => setAdding(false)} />}
    </>
  );
}
