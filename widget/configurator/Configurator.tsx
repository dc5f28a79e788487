import { ArrowLeft, Link, RotateCcw } from 'lucide';
import { type ReactElement, useRef, useState } from 'react';
import type { ConfiguratorStore } from '../../shared/stores/configurator.ts';
import { AfterPaint } from '../AfterPaint.tsx';
import { FailureNotice } from '../FailureNotice.tsx';
import { useHost } from '../host.ts';
import { onDemand } from '../on-demand.tsx';
import { Button } from '../ui/Button.tsx';
import { Confirm } from '../ui/Confirm.tsx';
import { Skeleton } from '../ui/Spinner.tsx';
import { useStore } from '../use-store.ts';
import { LiveDrawing } from './LiveDrawing.tsx';
import { Overview } from './Overview.tsx';
import { PriceBar } from './PriceBar.tsx';
import { ProductPicker } from './ProductPicker.tsx';
import { Steps } from './Steps.tsx';
import { useKeys } from './use-keys.ts';
import { useStepFocus } from './use-step-focus.ts';

const KeysDialog = onDemand(() => import('./KeysDialog.tsx'));
const MeasuringAid = onDemand(() => import('./MeasuringAid.tsx'));
const PriceLines = onDemand(() => import('./PriceLines.tsx'));
const ShareDialog = onDemand(() => import('./ShareDialog.tsx'));

export interface ConfiguratorProps {
  store: ConfiguratorStore;
  /** Offers a link to this page with the configuration in it. */
  shareable?: boolean;
  /** Takes the focus as soon as it has loaded. */
  focused?: boolean;
}

export function Configurator({ store, shareable, focused }: ConfiguratorProps): ReactElement {
  const { texts } = useHost();
  const state = useStore(store.$state);
  const { status, failure, cards, engine, configuration, editing } = state;
  const root = useRef<HTMLDivElement>(null);
  const [dialog, setDialog] = useState<'keys' | 'measure' | 'price' | 'restart' | 'share' | null>(null);
  const close = (): void => setDialog(null);
  useKeys(root, store, () => setDialog('keys'));
  useStepFocus(root, store, focused);

  return (
    <div ref={root} className="configurator">
      {status === 'loading' && (
        <div className="layout">
          <Skeleton lines={12} />
          <div className="drawing" />
        </div>
      )}
      {status === 'failed' && failure && (
        <div className="stack">
          <FailureNotice failure={failure} onRetry={store.retry} />
          {cards.length > 0 && (
            <Button icon={ArrowLeft} onClick={() => store.start()}>
              {texts.otherProduct}
            </Button>
          )}
        </div>
      )}
      {status === 'picking' && <ProductPicker store={store} cards={cards} />}
      {engine && configuration && (
        <div className="layout">
          <div className="heading row" part="heading">
            {cards.length > 0 && (
              <Button variant="ghost" small icon={ArrowLeft} label={texts.otherProduct} onClick={() => store.start()} />
            )}
            <h2>{engine.product.title}</h2>
            {shareable && (
              <Button
                variant="ghost"
                small
                icon={Link}
                label={texts.share}
                part="share"
                onClick={() => setDialog('share')}
              />
            )}
            {!editing && (
              <Button
                variant="ghost"
                small
                icon={RotateCcw}
                label={texts.restart}
                onClick={() => setDialog('restart')}
              />
            )}
            <Button
              className="keys btn-icon"
              variant="ghost"
              small
              label={texts.keys}
              onClick={() => setDialog('keys')}
            >
              <kbd>?</kbd>
            </Button>
          </div>
          <Steps store={store} state={state} product={engine.product} onMeasure={() => setDialog('measure')} />
          <div className="aside">
            <LiveDrawing store={store} product={engine.product} configuration={configuration} />
            <PriceBar store={store} onExplain={() => setDialog('price')} />
            <AfterPaint>
              <Overview store={store} state={state} product={engine.product} />
            </AfterPaint>
          </div>
          {dialog === 'keys' && <KeysDialog title={texts.keys} onClose={close} />}
          {dialog === 'price' && <PriceLines title={texts.priceLines} store={store} onClose={close} />}
          {dialog === 'share' && (
            <ShareDialog
              title={texts.share}
              product={engine.product.slug}
              answers={configuration.chosen}
              onClose={close}
            />
          )}
          {dialog === 'restart' && (
            <Confirm
              title={texts.restart}
              text={texts.restartQuestion}
              danger
              onAnswer={(yes) => {
                close();
                if (yes) store.restart();
              }}
            />
          )}
          {dialog === 'measure' && (
            <MeasuringAid
              title={texts.measure}
              engine={engine}
              answers={configuration.chosen}
              onUse={store.fill}
              onClose={close}
            />
          )}
        </div>
      )}
    </div>
  );
}
