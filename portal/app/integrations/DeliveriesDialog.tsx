import { RotateCw, Send } from 'lucide';
import { type ReactElement, useEffect, useState } from 'react';
import type { Delivery, IntegrationCalls, Webhook } from '../../../shared/api/integrations/integrations.ts';
import { EVENT_NAMES } from '../../../shared/integrations/texts.ts';
import { formatDateTime } from '../../../shared/text/dates.ts';
import { Badge } from '../../../widget/ui/Badge.tsx';
import { Button } from '../../../widget/ui/Button.tsx';
import { Dialog } from '../../../widget/ui/Dialog.tsx';
import { api } from '../core/api.ts';
import { EmptyState } from '../kit/EmptyState.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { Pager } from '../kit/Pager.tsx';
import { type Column, Table } from '../kit/Table.tsx';
import { useAction } from '../kit/useAction.ts';
import { useQuery } from '../kit/useQuery.ts';
import { texts } from './texts.ts';

const REFRESH_MS = 1500;
const TONES = { pending: 'warning', delivered: 'success', failed: 'danger' } as const;

export function DeliveryBadge({ status }: Pick<Delivery, 'status'>): ReactElement {
  return <Badge tone={TONES[status]}>{texts.statuses[status]}</Badge>;
}

const COLUMNS: Column<Delivery>[] = [
  { title: texts.event, cell: ({ event }) => EVENT_NAMES[event as keyof typeof EVENT_NAMES] },
  { title: texts.moment, nowrap: true, cell: ({ created_at }) => formatDateTime(created_at) },
  { title: texts.status, cell: ({ status }) => <DeliveryBadge status={status} /> },
  {
    title: texts.outcome,
    cell: ({ outcome, attempts }) => (attempts > 1 ? `${outcome} · ${texts.attempts(attempts)}` : outcome),
  },
];

interface Props {
  calls: IntegrationCalls;
  webhook: Webhook;
  onClose(): void;
}

export function DeliveriesDialog({ calls, webhook, onClose }: Props): ReactElement {
  const [page, setPage] = useState(1);
  const query = useQuery(calls.listDeliveries, { id: webhook.id, page, per_page: 10 });
  const { data, reload } = query;
  useEffect(() => {
    if (!data?.data.some(({ status }) => status === 'pending')) return;
    const timer = setTimeout(reload, REFRESH_MS);
    return () => clearTimeout(timer);
  }, [data, reload]);
  const resend = useAction((id: number) => api(calls.resend, { id }).then(reload));
  const ping = useAction(async () => {
    await api(calls.ping, { id: webhook.id });
    setPage(1);
    reload();
  });
  const footer = (
    <Button variant="primary" icon={Send} busy={ping.busy} onClick={() => ping.run()}>
      {texts.ping}
    </Button>
  );
  return (
    <Dialog title={texts.deliveries} size="large" footer={footer} onClose={onClose}>
      <div className="stack">
        <p className="muted integrations-url">{webhook.url}</p>
        <Loaded query={query} inline>
          {(deliveries) =>
            deliveries.total === 0 ? (
              <EmptyState title={texts.noDeliveries} text={texts.noDeliveriesNote} />
            ) : (
              <div>
                <Table
                  label={texts.deliveries}
                  rows={deliveries.data}
                  rowKey={({ id }) => id}
                  columns={COLUMNS}
                  expand={({ body }) => (
                    <pre className="integrations-code">{JSON.stringify(JSON.parse(body), null, 2)}</pre>
                  )}
                  actions={({ id }) => (
                    <Button variant="ghost" small icon={RotateCw} label={texts.resend} onClick={() => resend.run(id)} />
                  )}
                />
                <Pager page={deliveries} onPage={setPage} />
              </div>
            )
          }
        </Loaded>
      </div>
    </Dialog>
  );
}
