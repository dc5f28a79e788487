import { BadgeEuro } from 'lucide';
import type { ReactElement } from 'react';
import { type DeskRequestRow, listPriceRequests } from '../../../shared/api/requests/requests.ts';
import { REQUEST_STATUS_NAMES } from '../../../shared/requests/status.ts';
import { Select } from '../../../widget/ui/Field.tsx';
import { DataTable } from '../kit/DataTable.tsx';
import { PageHeader } from '../kit/PageHeader.tsx';
import { useList } from '../kit/useList.ts';
import { OpenedRequest, openRequest, requestColumns } from './RequestDialog.tsx';
import { deskTexts as texts } from './texts.ts';

export default function RequestsPage(): ReactElement {
  const list = useList(listPriceRequests, { filters: ['status'], input: { per_page: 25 } });
  return (
    <>
      <PageHeader title={texts.title} />
      <DataTable<DeskRequestRow>
        label={texts.title}
        list={list}
        search={texts.search}
        rowKey={({ id }) => id}
        onOpen={openRequest}
        toolbar={
          <Select label={texts.status} hideLabel {...list.filter('status')}>
            <option value="">{texts.allStatuses}</option>
            {Object.entries(REQUEST_STATUS_NAMES).map(([status, name]) => (
              <option key={status} value={status}>
                {name}
              </option>
            ))}
          </Select>
        }
        empty={{ icon: BadgeEuro, title: texts.empty, text: texts.emptyText }}
        columns={Object.values(requestColumns)}
      />
      <OpenedRequest onChanged={list.reload} />
    </>
  );
}
