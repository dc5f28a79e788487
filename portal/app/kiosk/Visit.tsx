import { useStore } from '@nanostores/react';
import { ArrowLeft, CircleCheck, Lock, Maximize, RotateCcw, ShoppingBag } from 'lucide';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { ShopCards } from '../../../shared/api/shops/embed.ts';
import { type ConfiguratorStore, createConfigurator } from '../../../shared/stores/configurator.ts';
import { photoOf } from '../../../shared/stores/photo.ts';
import '../../../widget/module.ts';
import '../../../widget/impression/photo.css';
import { accentVariables } from '../../../widget/styles.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Confirm } from '../../../widget/ui/Confirm.tsx';
import { Dialog } from '../../../widget/ui/Dialog.tsx';
import { EmptyState } from '../kit/EmptyState.tsx';
import { AdviserDialog } from './AdviserDialog.tsx';
import { type Receipt, RequestForm, type Visitor } from './RequestForm.tsx';
import { enterFullScreen, useCanEnterFullScreen } from './screen.ts';
import { createKioskStores, forgetCart } from './stores.ts';
import { texts } from './texts.ts';
import { useIdle } from './useIdle.ts';

/** Long enough to walk to a sample and back. */
const QUIET_MS = 120_000;
const WARNING_MS = 30_000;
const THANKS_MS = 20_000;

type View =
  { name: 'configure'; store: ConfiguratorStore } | { name: 'cart' | 'request' } | ({ name: 'thanks' } & Receipt);

interface VisitProps {
  storefront: ShopCards;
  onForget(): void;
  onOutdated(): void;
}

/** All that one visitor does lives in here, so unmounting it forgets them. */
export function Visit({ storefront, onForget, onOutdated }: VisitProps): ReactElement {
  const latest = useRef(storefront);
  latest.current = storefront;
  const [stores] = useState(() => createKioskStores(() => latest.current, onOutdated));
  // The product in the making, which stays while the visitor looks at the cart.
  const [making] = useState(() => createConfigurator(stores, {}));
  const [view, setView] = useState<View>({ name: 'configure', store: making });
  const [dialog, setDialog] = useState<'adviser' | 'restart' | null>(null);
  const typed = useRef<Visitor>(null);
  const main = useRef<HTMLElement>(null);
  const { cart } = stores;
  const photo = photoOf(stores.photo, cart);
  const { lines } = useStore(cart.$state);
  const { status } = useStore(making.$state);
  const pictured = useStore(photo.$state).photo !== null;
  const canEnlarge = useCanEnterFullScreen();
  useEffect(() => void cart.settled(), [cart]);
  useEffect(() => {
    const { status, cards } = making.$state.get();
    if (status === 'picking' && JSON.stringify(cards) !== JSON.stringify(storefront.cards)) void making.start();
  }, [making, storefront]);

  const thanked = view.name === 'thanks';
  const picking = view.name === 'configure' && view.store === making && status !== 'ready';
  const untouched = picking && lines.length === 0 && !dialog && !pictured;
  const idle = useIdle({
    quietMs: thanked ? THANKS_MS : QUIET_MS,
    warningMs: thanked || untouched ? 0 : WARNING_MS,
    armed: !untouched,
    onForget,
  });

  function show(next: View): void {
    setView(next);
    scrollTo(0, 0);
    main.current?.focus({ preventScroll: true });
  }
  const configure = (store = making): void => show({ name: 'configure', store });
  const instead = (event: Event, act: () => void): void => {
    event.preventDefault();
    act();
  };

  return (
    <div className="lamel kiosk" style={accentVariables(storefront.accent)}>
      <header className="kiosk-top">
        <strong>{storefront.name}</strong>
        {!untouched && !thanked && (
          <Button variant="ghost" icon={RotateCcw} onClick={() => setDialog('restart')}>
            <span className="kiosk-label">{texts.restart}</span>
          </Button>
        )}
        {lines.length > 0 && !thanked && (
          <Button icon={ShoppingBag} onClick={() => show({ name: 'cart' })}>
            <span className="kiosk-label">{texts.cart}</span> <span className="count">{cart.count()}</span>
          </Button>
        )}
        {canEnlarge && <Button variant="ghost" icon={Maximize} label={texts.fullScreen} onClick={enterFullScreen} />}
        <Button variant="ghost" icon={Lock} label={texts.adviser} onClick={() => setDialog('adviser')} />
      </header>

      <main ref={main} className="kiosk-main" data-view={view.name} tabIndex={-1}>
        {view.name === 'configure' && (
          <>
            <div className={picking ? 'kiosk-welcome' : 'sr-only'}>
              <h1>{texts.welcome}</h1>
              {picking && <p className="muted">{texts.welcomeText}</p>}
            </div>
            <lamel-configurator
              store={view.store}
              onlamel-cart-change={({ detail }) => {
                if (detail.action === 'sync') return;
                if (view.store === making) void making.start();
                show({ name: 'cart' });
              }}
            />
          </>
        )}
        {view.name === 'cart' && (
          <>
            <h1>{texts.cart}</h1>
            <lamel-cart
              stores={stores}
              onlamel-browse={(event) => instead(event, configure)}
              onlamel-edit={(event) =>
                instead(event, () => configure(createConfigurator(stores, { lineId: event.detail.line.id })))
              }
              onlamel-checkout={(event) => instead(event, () => show({ name: 'request' }))}
            />
          </>
        )}
        {/* It stays mounted, so that a look at the cart does not empty the form. */}
        {!thanked && (
          <div className="stack" hidden={view.name !== 'request'}>
            <div className="row">
              <Button variant="ghost" icon={ArrowLeft} label={texts.back} onClick={() => show({ name: 'cart' })} />
              <h1>{texts.request}</h1>
            </div>
            <RequestForm
              cart={cart}
              photo={photo}
              typed={typed}
              dealer={storefront.name}
              onSent={(receipt) => {
                forgetCart();
                idle.stay();
                show({ ...receipt, name: 'thanks' });
              }}
            />
          </div>
        )}
        {thanked && (
          <EmptyState page icon={CircleCheck} title={texts.thanks(view.firstName)} text={texts.thanksText(view.number)}>
            <Button variant="primary" onClick={onForget}>
              {texts.done}
            </Button>
          </EmptyState>
        )}
      </main>

      {dialog === 'adviser' && (
        <AdviserDialog
          visitor={typed.current}
          photo={photo}
          cart={cart}
          count={thanked ? 0 : cart.count()}
          onClose={() => setDialog(null)}
        />
      )}
      {dialog === 'restart' && (
        <Confirm
          title={`${texts.restart}?`}
          text={texts.restartQuestion}
          danger
          onAnswer={(yes) => (yes ? onForget() : setDialog(null))}
        />
      )}
      {idle.secondsLeft !== null && (
        <Dialog
          title={texts.idle}
          size="small"
          onClose={idle.stay}
          footer={
            <Button variant="primary" wide data-autofocus onClick={idle.stay}>
              {texts.stay}
            </Button>
          }
        >
          <p role="timer">{texts.idleText(idle.secondsLeft)}</p>
        </Dialog>
      )}
    </div>
  );
}
