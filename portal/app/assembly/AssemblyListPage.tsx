import { Drill } from 'lucide';
import type { ReactElement } from 'react';
import { listAssemblyOrders, listAssemblyStatuses } from '../../../shared/api/assembly/assembly.ts';
import type { AssemblyRow } from '../../../shared/api/assembly/assembly-order.ts';
import { customerName } from '../../../shared/api/customers/customers.ts';
import {
  ASSEMBLY_STATUS_NAMES,
  ASSEMBLY_STATUSES,
  assemblyPath,
  shownAssemblyStatus,
} from '../../../shared/assembly/status.ts';
import { plannedText } from '../../../shared/assembly/texts.ts';
import { addressLines } from '../../../shared/text/address.ts';
import { formatDate } from '../../../shared/text/dates.ts';
import { Badge } from '../../../widget/ui/Badge.tsx';
import { Select } from '../../../widget/ui/Field.tsx';
import { Skeleton } from '../../../widget/ui/Spinner.tsx';
import { useMayEnter } from '../core/user.ts';
import { Card } from '../kit/Card.tsx';
import { DataTable } from '../kit/DataTable.tsx';
import { PageHeader } from '../kit/PageHeader.tsx';
import { StatusBadge } from '../kit/StatusBadge.tsx';
import { useList } from '../kit/useList.ts';
import { useLiveQuery } from '../kit/useLiveQuery.ts';
import './assembly.css';
import { dated } from '../kit/dated.tsx';
import { Reach } from './Reach.tsx';
import { labels, misfitTexts, listTexts as texts } from './texts.ts';

function Status({ job }: { job: AssemblyRow }): ReactElement {
  const unsaid = job.misfit_open && !job.hold && job.status !== 'measuring_error';
  return (
    <span className="row">
      <StatusBadge status={shownAssemblyStatus(job)} />
      {unsaid && <Badge tone="danger">{misfitTexts.badge}</Badge>}
    </span>
  );
}

function Upcoming({ jobs }: { jobs: AssemblyRow[] }): ReactElement {
  return (
    <Card flush title={texts.upcoming}>
      <ul className="plain-list assembly-upcoming">
        {jobs.map((job) => (
          <li key={job.id}>
            <div>
              <p className="small muted">{dated(plannedText(job))}</p>
              <a className="row-link" href={assemblyPath(job.id)}>
                {customerName(job.customer)}
              </a>
              <p className="small">{addressLines(job.customer).join(', ')}</p>
            </div>
            <Reach compact customer={job.customer} />
          </li>
        ))}
      </ul>
    </Card>
  );
}

export default function AssemblyListPage(): ReactElement {
  const list = useList(listAssemblyOrders, { filters: ['status'] });
  const upcoming = useLiveQuery(listAssemblyOrders, { upcoming: true, per_page: 3 });
  const counts = useLiveQuery(listAssemblyStatuses, {}).data;
  const sells = useMayEnter('ordering');
  const toolbar = (
    <Select label={texts.status} hideLabel {...list.filter('status')}>
      <option value="">{texts.all}</option>
      {ASSEMBLY_STATUSES.map((status, place) => (
        <option key={status} value={status}>
          {`${ASSEMBLY_STATUS_NAMES[status]}${counts ? ` (${counts[place]?.count})` : ''}`}
        </option>
      ))}
    </Select>
  );
  return (
    <>
      <PageHeader title={texts.title} />
      {!!upcoming.data?.total && <Upcoming jobs={upcoming.data.data} />}
      {upcoming.loading && !upcoming.data ? (
        <Skeleton lines={10} />
      ) : (
        <DataTable<AssemblyRow>
          label={texts.title}
          list={list}
          search={texts.search}
          searchDelay={400}
          toolbar={toolbar}
          rowKey={({ id }) => id}
          href={({ id }) => assemblyPath(id)}
          empty={{ icon: Drill, title: texts.empty, text: sells ? texts.dealerHint : texts.partnerHint }}
          columns={[
            { title: labels.customer, sort: 'customer_name', cell: ({ customer }) => customerName(customer) },
            { title: texts.place, sort: 'place', cell: ({ customer }) => customer.place },
            { title: texts.number, sort: 'number', nowrap: true, minor: true, cell: ({ number }) => number },
            sells
              ? {
                  title: labels.partner,
                  minor: true,
                  cell: (job) => job.partner_name || <Badge tone="warning">{texts.noPartner}</Badge>,
                }
              : { title: texts.dealer, minor: true, cell: (job) => job.dealer_name },
            {
              title: texts.date,
              sort: 'created_at',
              nowrap: true,
              minor: true,
              cell: (job) => formatDate(job.created_at),
            },
            {
              title: labels.planned,
              sort: 'planned_date',
              nowrap: true,
              cell: ({ planned_date: day }) => day && formatDate(day),
            },
            { title: texts.status, sort: 'status', cell: (job) => <Status job={job} /> },
          ]}
        />
      )}
    </>
  );
}
