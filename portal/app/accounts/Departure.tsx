import { type ReactElement, useEffect } from 'react';
import { Spinner } from '../../../widget/ui/Spinner.tsx';
import { Failure } from '../kit/Failure.tsx';
import type { Query } from '../kit/useQuery.ts';

/** A full load, so that nothing of the last user stays in memory or among this tab's drafts. */
export function startAfresh(path: string): void {
  try {
    sessionStorage.clear();
  } catch {
    // Forbidden storage holds no drafts.
  }
  location.replace(path);
}

interface DepartureProps<T> {
  /** The call that ends being this user. */
  query: Query<T>;
  label: string;
  to(answer: T): string;
}

export function Departure<T>({ query: { data, error, reload }, label, to }: DepartureProps<T>): ReactElement {
  const path = data && to(data);
  useEffect(() => {
    if (path) startAfresh(path);
  }, [path]);
  return (
    <main className="centred">{error ? <Failure error={error} retry={reload} /> : <Spinner label={label} />}</main>
  );
}
