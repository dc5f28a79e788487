import { type ReactElement, useEffect } from 'react';
import { findPiece } from '../../../shared/api/workshop/workshop.ts';
import { Skeleton } from '../../../widget/ui/Spinner.tsx';
import type { PageProps } from '../core/page.ts';
import { navigate } from '../core/router.ts';
import { useMayEnter } from '../core/user.ts';
import { Loaded } from '../kit/Loaded.tsx';
import { PageHeader } from '../kit/PageHeader.tsx';
import { useQuery } from '../kit/useQuery.ts';
import { labels } from './texts.ts';

/** The address in a label's QR code. It sends each reader on to their own page. */
export default function PiecePage({ params: { code = '' } }: PageProps): ReactElement {
  const staff = useMayEnter('workshop');
  const query = useQuery(findPiece, staff ? null : { code });
  const path = staff ? `/beheer/scannen?${new URLSearchParams({ code })}` : query.data?.path;
  useEffect(() => {
    if (path) navigate(path, { replace: true });
  }, [path]);
  return (
    <>
      <PageHeader title={`${labels.piece} ${code}`} />
      <Loaded query={query} inline>
        {() => <Skeleton lines={5} />}
      </Loaded>
    </>
  );
}
