import { type ReactElement, useEffect } from 'react';
import { logOut } from '../../../shared/api/session.ts';
import { Spinner } from '../../../widget/ui/Spinner.tsx';
import { Failure } from '../kit/Failure.tsx';
import { useQuery } from '../kit/useQuery.ts';
import { texts } from './texts.ts';

export default function LogoutPage(): ReactElement {
  const { data, error, reload } = useQuery(logOut, {});
  useEffect(() => {
    if (!data) return;
    try {
      sessionStorage.clear();
    } catch {
      // Forbidden storage holds no drafts.
    }
    // A full load, so that nothing of this user stays in memory.
    location.replace('/login');
  }, [data]);
  return (
    <main className="centred">
      {error ? <Failure error={error} retry={reload} /> : <Spinner label={texts.loggingOut} />}
    </main>
  );
}
