import type { ReactElement, ReactNode } from 'react';
import { ApiError } from '../../../shared/api/client.ts';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { Skeleton } from '../../../widget/ui/Spinner.tsx';
import { Failure } from '../kit/Failure.tsx';
import type { Query } from '../kit/useQuery.ts';

/** What shows until a mailed link has proved good. `children` is the way on from one that is dead, where a retry is no use. */
export function LinkFailure({ query, children }: { query: Query<unknown>; children: ReactNode }): ReactElement {
  const { error, reload } = query;
  if (error === undefined) return <Skeleton lines={4} />;
  if (!(error instanceof ApiError && error.status === 422)) return <Failure error={error} retry={reload} />;
  return (
    <>
      <Notice tone="danger">{error.message}</Notice>
      {children}
    </>
  );
}
