import { Newspaper, Plus } from 'lucide';
import type { ReactElement } from 'react';
import {
  listStaffAnnouncements,
  removeAnnouncement,
  type StaffAnnouncement,
} from '../../../../shared/api/content/content-admin.ts';
import { dayOf, formatDate } from '../../../../shared/text/dates.ts';
import { Badge } from '../../../../widget/ui/Badge.tsx';
import { DataTable } from '../../kit/DataTable.tsx';
import { LinkButton } from '../../kit/LinkButton.tsx';
import { PageHeader } from '../../kit/PageHeader.tsx';
import { useList } from '../../kit/useList.ts';
import { RemoveButton } from './RemoveButton.tsx';
import { newsTexts, texts } from './texts.ts';

function status({ published, date }: StaffAnnouncement): ReactElement {
  if (!published) return <Badge>{texts.concept}</Badge>;
  return date > dayOf(new Date()) ? (
    <Badge tone="info">{newsTexts.planned}</Badge>
  ) : (
    <Badge tone="success">{texts.published}</Badge>
  );
}

export default function AnnouncementsPage(): ReactElement {
  const list = useList(listStaffAnnouncements, { sort: { by: 'date', direction: 'desc' } });
  return (
    <>
      <PageHeader title={newsTexts.title} subtitle={newsTexts.subtitle}>
        <LinkButton variant="primary" icon={Plus} href="/beheer/nieuws/nieuw">
          {newsTexts.add}
        </LinkButton>
      </PageHeader>
      <DataTable
        label={newsTexts.title}
        list={list}
        rowKey={({ id }) => id}
        href={({ id }) => `/beheer/nieuws/${id}`}
        empty={{ icon: Newspaper, title: newsTexts.empty }}
        actions={({ id, title }) => (
          <RemoveButton endpoint={removeAnnouncement} id={id} name={title} onDone={list.reload} />
        )}
        columns={[
          { title: texts.title, sort: 'title', cell: ({ title }) => title },
          { title: newsTexts.tag, minor: true, cell: ({ tag }) => tag },
          { title: texts.date, sort: 'date', nowrap: true, cell: ({ date }) => formatDate(date) },
          { title: texts.status, cell: status },
        ]}
      />
    </>
  );
}
