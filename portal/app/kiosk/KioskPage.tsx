import { useStore } from '@nanostores/react';
import { Check, Tablet } from 'lucide';
import { type ReactElement, useEffect, useState } from 'react';
import { getKioskCards, startKiosk } from '../../../shared/api/kiosk/kiosk.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Icon } from '../../../widget/ui/Icon.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { Spinner } from '../../../widget/ui/Spinner.tsx';
import { api, session } from '../core/api.ts';
import { $route } from '../core/router.ts';
import { EmptyState } from '../kit/EmptyState.tsx';
import { Failure } from '../kit/Failure.tsx';
import { LinkButton } from '../kit/LinkButton.tsx';
import { useAction } from '../kit/useAction.ts';
import { useQuery } from '../kit/useQuery.ts';
import { enterFullScreen, useAwake, useHeldHistory } from './screen.ts';
import { sealOtherPages } from './seal.ts';
import { forgetCart } from './stores.ts';
import { texts } from './texts.ts';
import { Visit } from './Visit.tsx';
import './kiosk.css';

const FOLLOW_MS = 60_000;

export default function KioskPage(): ReactElement {
  return useStore(session.$session)?.kiosk ? <Running /> : <Start />;
}

function Start(): ReactElement {
  const takenOver = useStore($route).query.has('overgenomen');
  const start = useAction(async () => {
    await api(startKiosk, {});
    sealOtherPages();
    forgetCart();
    enterFullScreen();
    await session.refresh();
  });
  return (
    <main className="kiosk-start">
      <EmptyState page icon={Tablet} title={texts.title} text={texts.intro} />
      {takenOver && <Notice tone="success">{texts.takenOver}</Notice>}
      <ul className="plain-list stack">
        {texts.promises.map((promise) => (
          <li key={promise}>
            <Icon icon={Check} />
            {promise}
          </li>
        ))}
      </ul>
      <Button variant="primary" wide busy={start.busy} onClick={() => start.run()}>
        {texts.start}
      </Button>
      <LinkButton variant="ghost" wide href="/">
        {texts.toPortal}
      </LinkButton>
    </main>
  );
}

function Running(): ReactElement {
  const storefront = useQuery(getKioskCards, {});
  const [visit, setVisit] = useState(0);
  useAwake();
  useHeldHistory();
  const { reload } = storefront;
  // A kiosk runs for weeks, and must follow the catalogue. If this fails, it goes on with what it has.
  useEffect(() => {
    const timer = setInterval(reload, FOLLOW_MS);
    return () => clearInterval(timer);
  }, [reload]);

  function forget(): void {
    forgetCart();
    setVisit((count) => count + 1);
    scrollTo(0, 0);
    reload();
  }
  if (storefront.data) return <Visit key={visit} storefront={storefront.data} onForget={forget} onOutdated={reload} />;
  return (
    <main className="centred">
      {storefront.error === undefined ? <Spinner /> : <Failure error={storefront.error} retry={storefront.reload} />}
    </main>
  );
}
