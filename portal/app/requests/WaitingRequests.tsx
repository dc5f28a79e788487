import type { ReactElement } from 'react';
import type { Workload } from '../../../shared/api/office/oversight.ts';
import type { DeskRequestRow } from '../../../shared/api/requests/requests.ts';
import { Card } from '../kit/Card.tsx';
import { LinkButton } from '../kit/LinkButton.tsx';
import { Table } from '../kit/Table.tsx';
import { openRequest, requestColumns } from './RequestDialog.tsx';
import { deskTexts as texts } from './texts.ts';

/** For the start page of the back office, which must show `OpenedRequest` too. */
export function WaitingRequests({ count, oldest }: Workload['price_requests']): ReactElement | null {
  if (count === 0) return null;
  const { subject, date, dealer, what } = requestColumns;
  const all = count > oldest.length && (
    <LinkButton small href="/beheer/prijsaanvragen?status=asked">
      {texts.all(count)}
    </LinkButton>
  );
  return (
    <Card flush title={texts.title} subtitle={texts.oldestFirst} actions={all}>
      <Table<DeskRequestRow>
        label={texts.title}
        rows={oldest}
        rowKey={({ id }) => id}
        onOpen={openRequest}
        columns={[subject, date, dealer, what]}
      />
    </Card>
  );
}
