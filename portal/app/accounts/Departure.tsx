import { type ReactElement, useEffect } from 'react';
import { Spinner } from '../../../widget/ui/Spinner.tsx';
import { startAfresh } from '../core/start-afresh.ts';
import { Failure } from '../kit/Failure.tsx';
import type { Query } from '../kit/useQuery.ts';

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
