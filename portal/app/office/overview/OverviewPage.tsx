import { CircleCheck } from 'lucide';
import type { ReactElement } from 'react';
import { listFirstSteps } from '../../../../shared/api/first-screen.ts';
import { getWorkload, type Workload } from '../../../../shared/api/office/oversight.ts';
import type { OrderRow } from '../../../../shared/api/orders/orders.ts';
import { formatNumber } from '../../../../shared/text/numbers.ts';
import { Notice } from '../../../../widget/ui/Notice.tsx';
import { FirstSteps } from '../../content/first-steps/FirstSteps.tsx';
import { Card } from '../../kit/Card.tsx';
import { EmptyState } from '../../kit/EmptyState.tsx';
import { LinkButton } from '../../kit/LinkButton.tsx';
import { Loaded } from '../../kit/Loaded.tsx';
import { PageHeader } from '../../kit/PageHeader.tsx';
import { Table } from '../../kit/Table.tsx';
import { useLiveQuery } from '../../kit/useLiveQuery.ts';
import { useQuery } from '../../kit/useQuery.ts';
import { OpenedRequest } from '../../requests/RequestDialog.tsx';
import { WaitingRequests } from '../../requests/WaitingRequests.tsx';
import { ConfirmButton, columns } from '../desk/columns.tsx';
import { OpenedOrder, openOrder } from '../desk/OrderDialog.tsx';
import { FailedMails } from './FailedMails.tsx';
import { TurnoverSection } from './TurnoverSection.tsx';
import { texts } from './texts.ts';
import './overview.css';

const withStatus = (status: string): string => `/beheer/bestellingen?${new URLSearchParams({ status })}`;

function Orders({ counts, new_orders, reload }: Workload & { reload(): void }): ReactElement {
  const waiting = counts.find(({ status }) => status === 'Nieuw')?.count ?? 0;
  return (
    <>
      <ul className="plain-list card overview-counts" aria-label={texts.running}>
        {counts.map(({ status, count }) => (
          <li key={status}>
            <a href={withStatus(status)}>
              <strong data-none={count === 0}>{formatNumber(count)}</strong>{' '}
              <span className="muted small">{status}</span>
            </a>
          </li>
        ))}
      </ul>
      <Card
        flush
        title={texts.newOrders}
        subtitle={waiting > 0 && texts.oldestFirst}
        actions={
          waiting > new_orders.length && (
            <LinkButton small href={withStatus('Nieuw')}>
              {texts.allNew(waiting)}
            </LinkButton>
          )
        }
      >
        {new_orders.length === 0 ? (
          <EmptyState icon={CircleCheck} title={texts.noNewOrders} />
        ) : (
          <Table<OrderRow>
            label={texts.newOrders}
            rows={new_orders}
            rowKey={({ id }) => id}
            onOpen={openOrder}
            columns={[columns.number, columns.date, columns.dealer, columns.total]}
            actions={(order) => <ConfirmButton order={order} inRow="roomy" onDone={reload} />}
          />
        )}
      </Card>
    </>
  );
}

export default function OverviewPage(): ReactElement {
  const query = useLiveQuery(getWorkload, {});
  const steps = useQuery(listFirstSteps, { guide: 'desk' });
  return (
    <>
      <PageHeader title={texts.title} />
      <Loaded query={query} lines={10}>
        {(workload) => (
          <>
            {!workload.sends_mail && (
              <Notice tone="warning">
                {texts.noMail} <a href="/beheer/instellingen#e-mail">{texts.aboutMail}</a>
              </Notice>
            )}
            <FirstSteps guide="desk" steps={steps.data} />
            <Orders {...workload} reload={query.reload} />
            <WaitingRequests {...workload.price_requests} />
            <FailedMails />
            <TurnoverSection />
          </>
        )}
      </Loaded>
      <OpenedOrder onChanged={query.reload} />
      <OpenedRequest onChanged={query.reload} />
    </>
  );
}
