import { useStore } from '@nanostores/react';
import { ExternalLink, FileText, Search, SearchX } from 'lucide';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import { listManuals, type Manual } from '../../../shared/api/content/manuals.ts';
import { fileUrl } from '../../../shared/api/files.ts';
import { formatDate } from '../../../shared/text/dates.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Icon } from '../../../widget/ui/Icon.tsx';
import { Skeleton } from '../../../widget/ui/Spinner.tsx';
import type { PageProps } from '../core/page.ts';
import { $route } from '../core/router.ts';
import { EmptyState } from '../kit/EmptyState.tsx';
import { Failure, NotFound } from '../kit/Failure.tsx';
import { PageHeader } from '../kit/PageHeader.tsx';
import { Pager } from '../kit/Pager.tsx';
import { SearchField } from '../kit/SearchField.tsx';
import { useList } from '../kit/useList.ts';
import './content.css';
import { MANUAL_CATEGORIES, texts } from './texts.ts';

function ManualLink({ manual }: { manual: Manual }): ReactElement {
  return (
    <a className="manual-link" href={fileUrl(manual.pdf_path)} target="_blank" rel="noreferrer">
      <span className="manual-icon">
        <Icon icon={FileText} />
      </span>
      <span>
        <strong>{manual.name}</strong>
        <span className="muted small">
          PDF · {texts.size(manual.size)} ·{' '}
          <span className="nowrap">{texts.updated(formatDate(manual.updated_at))}</span>
        </span>
        <span className="sr-only"> {texts.newTab}</span>
      </span>
      <Icon icon={ExternalLink} size={16} />
    </a>
  );
}

function Manuals({ category }: { category: (typeof MANUAL_CATEGORIES)[number] }): ReactElement {
  const list = useList(listManuals, { sort: { by: 'name', direction: 'asc' }, input: { category: category.id } });
  const { data, error, narrowed } = list;
  const [searching, setSearching] = useState(list.search !== '');
  const field = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (searching) field.current?.querySelector('input')?.focus();
  }, [searching]);

  function toggleSearch(): void {
    if (searching) list.setSearch('');
    setSearching(!searching);
  }
  function retry(): void {
    list.clear();
    list.reload();
  }

  return (
    <div className="stack narrow">
      <PageHeader
        title={category.name}
        subtitle={category.text}
        back={{ href: '/documentatie', label: texts.documentation }}
      >
        <Button icon={Search} aria-expanded={searching} onClick={toggleSearch}>
          {texts.search}
        </Button>
      </PageHeader>
      {searching && (
        <div ref={field}>
          <SearchField label={texts.searchManuals} value={list.search} onValue={list.setSearch} />
        </div>
      )}
      {error !== undefined ? (
        <Failure error={error} retry={retry} />
      ) : (
        <div className="card data-rows" aria-busy={list.loading}>
          {!data && <Skeleton lines={6} />}
          {data?.total === 0 && (
            <EmptyState
              icon={narrowed ? SearchX : FileText}
              title={texts.noManuals}
              text={narrowed && texts.otherWord}
            />
          )}
          <ul className="plain-list manual-list">
            {data?.data.map((manual) => (
              <li key={manual.id}>
                <ManualLink manual={manual} />
              </li>
            ))}
          </ul>
          {data && <Pager page={data} onPage={list.setPage} />}
        </div>
      )}
    </div>
  );
}

export default function ManualsPage({ params }: PageProps): ReactElement {
  // The older addresses have no parameter; they name their category as their menu item.
  const { page } = useStore($route);
  const slug = params.category ?? page?.menu?.split('/').at(-1);
  const category = MANUAL_CATEGORIES.find((known) => known.slug === slug);
  return category ? <Manuals category={category} /> : <NotFound />;
}
