import type { ReactNode } from 'react';
import { ApiError } from '../../../shared/api/client.ts';
import { Skeleton } from '../../../widget/ui/Spinner.tsx';
import { Failure, NotFound } from './Failure.tsx';
import type { Query } from './useQuery.ts';

interface LoadedProps<T> {
  query: Query<T>;
  /** The height of the placeholder. */
  lines?: number;
  /** For a part of a page: a missing record is then a message, and not the not-found page. */
  inline?: boolean;
  children: (data: T) => ReactNode;
}

/** An address such as `/offerte/abc` is refused as a wrong `id`, which to the user is a page that does not exist. */
const isMissing = (error: unknown): boolean =>
  error instanceof ApiError && (error.status === 404 || 'id' in error.errors);

/** The loading and failed states of a query. What was shown stays when a reload fails. */
export function Loaded<T>({ query, lines = 5, inline, children }: LoadedProps<T>): ReactNode {
  const { data, error, reload } = query;
  if (!inline && isMissing(error)) return <NotFound />;
  return (
    <>
      {error !== undefined && <Failure error={error} retry={reload} minor={inline} />}
      {data !== undefined ? children(data) : error === undefined && <Skeleton lines={lines} />}
    </>
  );
}
