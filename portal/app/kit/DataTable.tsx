import { SearchX } from 'lucide';
import type { ReactElement, ReactNode } from 'react';
import { ApiError } from '../../../shared/api/client.ts';
import type { Page } from '../../../shared/api/fields.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Skeleton } from '../../../widget/ui/Spinner.tsx';
import { EmptyState, type EmptyStateProps } from './EmptyState.tsx';
import { Failure } from './Failure.tsx';
import { Pager } from './Pager.tsx';
import { SearchField } from './SearchField.tsx';
import { Table, type TableProps } from './Table.tsx';
import { texts } from './texts.ts';
import type { List } from './useList.ts';

interface DataTableProps<Row> extends TableProps<Row> {
  list: Omit<List<Page<Row>, never>, 'set'>;
  /** The search field's placeholder, or false for a list without one. */
  search?: string | false;
  searchDelay?: number;
  /** Filters and buttons beside the search field. */
  toolbar?: ReactNode;
  empty: EmptyStateProps;
}

export function DataTable<Row>({
  list,
  search,
  searchDelay,
  toolbar,
  empty,
  ...table
}: DataTableProps<Row>): ReactElement {
  const { data, error } = list;
  // A refused sort key or filter came from the address; asking the same again cannot help.
  const retry = error instanceof ApiError && error.status === 422 ? list.clear : list.reload;

  function body(page: Page<Row>): ReactElement {
    if (page.data.length > 0) return <Table {...table} rows={page.data} sorting={list.sorting} onSort={list.sortBy} />;
    if (!list.narrowed) return <EmptyState {...empty} />;
    return (
      <EmptyState icon={SearchX} title={empty.title} text={texts.noResults}>
        <Button onClick={list.clear}>{texts.clearFilters}</Button>
      </EmptyState>
    );
  }

  return (
    <div className="data-table stack">
      {(search !== false || toolbar) && (
        <div className="toolbar">
          {search !== false && (
            <SearchField label={search} delay={searchDelay} value={list.search} onValue={list.setSearch} />
          )}
          {toolbar}
        </div>
      )}
      {error !== undefined ? (
        <Failure error={error} retry={retry} />
      ) : (
        <div className="card data-rows" aria-busy={list.loading}>
          {data ? body(data) : <Skeleton lines={10} />}
          {data && <Pager page={data} onPage={list.setPage} />}
        </div>
      )}
    </div>
  );
}
