import { useStore } from '@nanostores/react';
import { type ComponentType, type ReactElement, Suspense, useEffect, useLayoutEffect, useState } from 'react';
import type { Session } from '../../../shared/stores/session.ts';
import { Skeleton } from '../../../widget/ui/Spinner.tsx';
import { session } from '../core/api.ts';
import { redirectFor } from '../core/guard.ts';
import type { Page, PageProps } from '../core/page.ts';
import { $route, navigate } from '../core/router.ts';
import { useSettings } from '../core/settings.ts';
import { onAfreshElsewhere } from '../core/start-afresh.ts';
import { setSiteName, setTitle } from '../core/title.ts';
import { useLoaded } from '../core/useLoaded.ts';
import { Boundary } from '../kit/Boundary.tsx';
import { ConfirmHost } from '../kit/confirm.tsx';
import { Failure, NotFound } from '../kit/Failure.tsx';
import { ToastHost } from '../kit/toast.tsx';
import { Layout } from './Layout.tsx';
import { texts } from './texts.ts';

const loadRelogin = (): Promise<{ default: ComponentType }> => import('./ReloginDialog.tsx');

export function App(): ReactElement {
  const current = useStore(session.$session);
  const open = useStore($route).page?.access === 'public';
  const expired = useStore(session.$expired) && !open;
  const [error, setError] = useState<unknown>(null);
  const siteName = useSettings()?.site_name;
  useEffect(() => setSiteName(siteName), [siteName]);
  const load = (): void => {
    setError(null);
    session.refresh().catch(setError);
  };
  // biome-ignore lint/correctness/useExhaustiveDependencies: once, at the start
  useEffect(() => {
    load();
    // Another tab may have logged out or in, or started the kiosk. A failure shows at the next call.
    const check = (): unknown => session.refresh().catch(() => {});
    const recheck = (): unknown => document.hidden || check();
    const stop = onAfreshElsewhere(check);
    document.addEventListener('visibilitychange', recheck);
    return () => {
      stop();
      document.removeEventListener('visibilitychange', recheck);
    };
  }, []);

  return (
    <>
      {current && <Routed session={current} />}
      {!current && error !== null && (
        <main className="centred">
          <Failure error={error} retry={load} />
        </main>
      )}
      {expired && (
        <div className="relogin">
          <Boundary
            fallback={
              <a href="/login" target="_top">
                {texts.expired}
              </a>
            }
          >
            <Relogin />
          </Boundary>
        </div>
      )}
      <ConfirmHost />
      <ToastHost />
    </>
  );
}

function Relogin(): ReactElement | null {
  const Dialog = useLoaded(loadRelogin);
  return Dialog && <Dialog />;
}

function Routed({ session }: { session: Session }): ReactElement | null {
  const route = useStore($route);
  const { page, path, params } = route;
  const redirect = redirectFor(route, session);
  useLayoutEffect(() => {
    if (redirect) navigate(redirect, { replace: true });
  }, [redirect]);
  if (redirect) return null;

  // The key gives `/offerte/2` a fresh page after `/offerte/1`, so that the first one's saves and polling end.
  const content = <Boundary key={path}>{page ? <LoadedPage page={page} params={params} /> : <NotFound />}</Boundary>;
  if (page?.layout === 'bare') return content;
  if (!session.user) return <main className="centred">{content}</main>;
  return (
    <Layout user={session.user} impersonating={session.impersonating} admin={page?.layout === 'admin'}>
      {content}
    </Layout>
  );
}

function LoadedPage({ page, params }: PageProps & { page: Page }): ReactElement | null {
  const Component = useLoaded(page.load);
  useLayoutEffect(() => setTitle(page.title), [page]);
  const placeholder = page.layout === 'bare' ? null : <Skeleton lines={6} />;
  return <Suspense fallback={placeholder}>{Component ? <Component params={params} /> : placeholder}</Suspense>;
}
