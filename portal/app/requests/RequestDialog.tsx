import { useStore } from '@nanostores/react';
import type { ReactElement, ReactNode } from 'react';
import { type DeskRequest, type DeskRequestRow, getPriceRequest } from '../../../shared/api/requests/requests.ts';
import { workingDays } from '../../../shared/orders/lead-time.ts';
import { ORDER_LABELS } from '../../../shared/orders/texts.ts';
import { PENDING, REQUEST_STATUS_NAMES } from '../../../shared/requests/status.ts';
import { formatDate } from '../../../shared/text/dates.ts';
import { Dialog } from '../../../widget/ui/Dialog.tsx';
import { $route, setQuery } from '../core/router.ts';
import { Card } from '../kit/Card.tsx';
import { Facts } from '../kit/Facts.tsx';
import { LinesTable } from '../kit/LinesTable.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { StatusBadge } from '../kit/StatusBadge.tsx';
import type { Column } from '../kit/Table.tsx';
import { useQuery } from '../kit/useQuery.ts';
import { AnswerForm, ItemBox } from './AnswerForm.tsx';
import { deskTexts as texts } from './texts.ts';
import './requests.css';

export const requestColumns = {
  subject: { title: texts.subject, sort: 'number', nowrap: true, cell: texts.named },
  date: { title: texts.date, sort: 'created_at', nowrap: true, cell: (row) => formatDate(row.created_at) },
  dealer: { title: texts.dealer, cell: (row) => row.dealer_name },
  what: { title: texts.what, cell: (row) => row.summary },
  status: {
    title: texts.status,
    sort: 'status',
    cell: (row) => <StatusBadge status={REQUEST_STATUS_NAMES[row.status]} />,
  },
} satisfies Record<string, Column<DeskRequestRow>>;

export function openRequest({ id }: { id: number }): void {
  setQuery({ aanvraag: id }, { replace: false });
}

const close = (): void => setQuery({ aanvraag: null });

function Asked({ request }: { request: DeskRequest }): ReactElement {
  const { order_id, lead_days } = request;
  const name = texts.named(request);
  const link = order_id && <a href={`/beheer/bestellingen?order=${order_id}`}>{name}</a>;
  return (
    <>
      <Facts
        columns={4}
        facts={[
          [texts.status, requestColumns.status.cell(request)],
          [texts.dealer, request.dealer_name],
          [texts.subject, link || name],
          [texts.date, formatDate(request.created_at)],
          [ORDER_LABELS.leadTime, lead_days && workingDays(lead_days)],
        ]}
      />
      <Card flush>
        <LinesTable lines={request.lines} foldOut={3} />
      </Card>
    </>
  );
}

function RequestDialog({ id, onChanged }: { id: number; onChanged(): void }): ReactElement {
  const query = useQuery(getPriceRequest, { id });
  const request = query.data;
  function changed(): void {
    query.reload();
    onChanged();
  }
  if (request && PENDING.includes(request.status)) {
    return (
      <AnswerForm title={texts.one} request={request} onChanged={changed} onClose={close}>
        <Asked request={request} />
      </AnswerForm>
    );
  }
  return (
    <Dialog title={texts.one} size="large" onClose={close}>
      <Loaded query={query} lines={8} inline>
        {(closed) => (
          <div className="stack">
            <Asked request={closed} />
            {closed.items.map((item) => (
              <ItemBox key={item.key} item={item} />
            ))}
            <Facts columns={2} facts={[[texts.note, closed.note]]} />
          </div>
        )}
      </Loaded>
    </Dialog>
  );
}

/** The request that the address names, over whichever page shows it. */
export function OpenedRequest({ onChanged }: { onChanged(): void }): ReactNode {
  const id = Number(useStore($route).query.get('aanvraag'));
  return id > 0 && <RequestDialog key={id} id={id} onChanged={onChanged} />;
}
