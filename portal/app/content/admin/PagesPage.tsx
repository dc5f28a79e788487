import { Eye, Files, Plus } from 'lucide';
import type { ReactElement } from 'react';
import { listStaffPages, removePage, type StaffPage } from '../../../../shared/api/content/content-admin.ts';
import { TERMS_SLUG } from '../../../../shared/api/content/pages.ts';
import { formatDate } from '../../../../shared/text/dates.ts';
import { Badge } from '../../../../widget/ui/Badge.tsx';
import { DataTable } from '../../kit/DataTable.tsx';
import { LinkButton } from '../../kit/LinkButton.tsx';
import { PageHeader } from '../../kit/PageHeader.tsx';
import { useList } from '../../kit/useList.ts';
import { RemoveButton } from './RemoveButton.tsx';
import { pageTexts, texts } from './texts.ts';

function status({ published, updated_at }: StaffPage): ReactElement {
  if (!updated_at) return <Badge tone="warning">{pageTexts.unwritten}</Badge>;
  return published ? <Badge tone="success">{texts.published}</Badge> : <Badge>{texts.concept}</Badge>;
}

export default function PagesPage(): ReactElement {
  const list = useList(listStaffPages, { sort: { by: 'title', direction: 'asc' } });
  return (
    <>
      <PageHeader title={pageTexts.title} subtitle={pageTexts.subtitle}>
        <LinkButton variant="primary" icon={Plus} href="/beheer/paginas/nieuw">
          {pageTexts.add}
        </LinkButton>
      </PageHeader>
      <DataTable
        label={pageTexts.title}
        list={list}
        rowKey={({ id }) => id}
        href={({ id }) => `/beheer/paginas/${id}`}
        empty={{ icon: Files, title: pageTexts.empty }}
        actions={({ id, title, slug }) => (
          <>
            {slug !== TERMS_SLUG && <RemoveButton endpoint={removePage} id={id} name={title} onDone={list.reload} />}
            <LinkButton variant="ghost" small icon={Eye} label={`${pageTexts.view} ${title}`} href={`/${slug}`} />
          </>
        )}
        columns={[
          { title: texts.title, sort: 'title', cell: ({ title }) => title },
          { title: pageTexts.slug, sort: 'slug', cell: ({ slug }) => `/${slug}` },
          {
            title: pageTexts.readers,
            minor: true,
            cell: (page) => (page.for_fitters ? pageTexts.everyone : pageTexts.dealers),
          },
          {
            title: texts.updated,
            sort: 'updated_at',
            nowrap: true,
            cell: ({ updated_at }) => updated_at && formatDate(updated_at),
          },
          { title: texts.status, cell: status },
        ]}
      />
    </>
  );
}
