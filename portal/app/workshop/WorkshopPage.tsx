import { Factory } from 'lucide';
import { type ReactElement, useState } from 'react';
import { MAX_SHEETS } from '../../../shared/api/office/desk-orders.ts';
import { listWork, type WorkRow } from '../../../shared/api/workshop/workshop.ts';
import { outOf } from '../../../shared/orders/progress.ts';
import { IN_WORKSHOP } from '../../../shared/orders/status.ts';
import { formatDate } from '../../../shared/text/dates.ts';
import { Checkbox, Select } from '../../../widget/ui/Field.tsx';
import type { PageProps } from '../core/page.ts';
import { DataTable } from '../kit/DataTable.tsx';
import { LinkButton } from '../kit/LinkButton.tsx';
import { PageHeader } from '../kit/PageHeader.tsx';
import { StatusBadge } from '../kit/StatusBadge.tsx';
import { useList } from '../kit/useList.ts';
import { Pair } from '../office/desk/columns.tsx';
import { Documents } from './Documents.tsx';
import { Pieces } from './Pieces.tsx';
import { texts } from './texts.ts';
import './workshop.css';

const OLDEST = { by: 'created_at', direction: 'asc' } as const;

function Orders(): ReactElement {
  const list = useList(listWork, { filters: ['status'], sort: OLDEST, input: { per_page: MAX_SHEETS } });
  const [picked, setPicked] = useState<number[]>([]);
  const shown = list.data?.data.map(({ id }) => id) ?? [];
  const pick = (ids: number[], yes: boolean): void =>
    setPicked([...picked.filter((id) => !ids.includes(id)), ...(yes ? ids : [])]);
  return (
    <>
      <PageHeader title={texts.title} subtitle={picked.length > 0 ? texts.picked(picked.length) : texts.subtitle}>
        <Documents ids={picked} />
      </PageHeader>
      <DataTable<WorkRow>
        label={texts.title}
        list={list}
        search={texts.search}
        rowKey={(order) => order.id}
        toolbar={
          <>
            <Select label={texts.status} hideLabel {...list.filter('status')}>
              <option value="">{texts.allStatuses}</option>
              {IN_WORKSHOP.map((status) => (
                <option key={status}>{status}</option>
              ))}
            </Select>
            <Checkbox
              className="workshop-all"
              label={texts.pickAll}
              checked={shown.length > 0 && shown.every((id) => picked.includes(id))}
              onValue={(yes) => setPicked(yes ? shown : [])}
            />
          </>
        }
        empty={{ icon: Factory, title: texts.empty, text: texts.emptyText }}
        columns={[
          {
            title: texts.order,
            sort: 'number',
            nowrap: true,
            cell: ({ id, number }) => (
              <Checkbox label={number} checked={picked.includes(id)} onValue={(yes) => pick([id], yes)} />
            ),
          },
          { title: texts.dealer, cell: (order) => <Pair under={order.customer_name}>{order.dealer_name}</Pair> },
          {
            title: texts.status,
            sort: 'status',
            cell: ({ status, revision }) => (
              <Pair under={revision > 0 && texts.revision(revision)}>
                <span>
                  <StatusBadge status={status} />
                </span>
              </Pair>
            ),
          },
          { title: texts.due, minor: true, nowrap: true, cell: ({ due_date }) => due_date && formatDate(due_date) },
          { title: texts.made, nowrap: true, cell: ({ progress }) => outOf(progress.made, progress.total) },
        ]}
        actions={({ id, number }) => (
          <LinkButton small href={`/beheer/werkplaats/${id}`} aria-label={texts.openOf(number)}>
            {texts.open}
          </LinkButton>
        )}
      />
    </>
  );
}

export default function WorkshopPage({ params }: PageProps): ReactElement {
  return params.id ? <Pieces id={Number(params.id)} /> : <Orders />;
}
