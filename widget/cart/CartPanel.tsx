import { CircleCheck, Plus, ShoppingBag } from 'lucide';
import { type ReactElement, useEffect, useRef, useState } from 'react';
import type { CartStore } from '../../shared/stores/cart.ts';
import type { Start } from '../../shared/stores/configurator.ts';
import type { Stores } from '../../shared/stores/stores.ts';
import { FailureNotice } from '../FailureNotice.tsx';
import { useHost } from '../host.ts';
import { onDemand } from '../on-demand.tsx';
import { publicCart } from '../public-data.ts';
import { fillIn } from '../texts.ts';
import { Button } from '../ui/Button.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Spinner } from '../ui/Spinner.tsx';
import { useStore } from '../use-store.ts';

const ConfiguratorDialog = onDemand(() => import('./ConfiguratorDialog.tsx'));
const FilledCart = onDemand(() => import('./FilledCart.tsx'));

export function CartPanel({ stores, cart }: { stores: Stores; cart: CartStore }): ReactElement {
  const { texts, emit } = useHost();
  const { status, lines, failure, lost } = useStore(cart.$state);
  const [start, setStart] = useState<Start | null>(null);
  /** The number of the request that emptied the cart. */
  const [sent, setSent] = useState(0);
  const root = useRef<HTMLDivElement>(null);

  const filled = lines.length > 0;
  useEffect(() => {
    if (filled) setSent(0);
  }, [filled]);

  /** For when the button that had the focus is gone. */
  const refocus = (): unknown => requestAnimationFrame(() => root.current?.focus());

  const browse = (
    <Button icon={Plus} part="browse" onClick={() => emit('lamel-browse', { cart: publicCart(cart) }) && setStart({})}>
      {texts.browse}
    </Button>
  );

  return (
    <div ref={root} className="cart stack" tabIndex={-1}>
      {failure && <FailureNotice failure={failure} onRetry={cart.refresh} />}
      {lost > 0 && <Notice tone="warning">{fillIn(texts.lost, { count: lost })}</Notice>}
      {filled ? (
        <FilledCart
          {...{ stores, cart, lines, browse, refocus }}
          onEdit={(lineId) => setStart({ lineId })}
          onSent={(number) => {
            setSent(number);
            refocus();
          }}
        />
      ) : (
        status !== 'failed' && (
          <div className="blank" role="status">
            {status === 'loading' ? (
              <Spinner />
            ) : (
              <>
                <Icon icon={sent ? CircleCheck : ShoppingBag} size={28} />
                {sent > 0 && <h2>{texts.thanks}</h2>}
                <p>{sent ? fillIn(texts.thanksNote, { number: sent }) : texts.empty}</p>
                {browse}
              </>
            )}
          </div>
        )
      )}
      {start && (
        <ConfiguratorDialog
          title={start.lineId ? texts.change : texts.browse}
          stores={stores}
          start={start}
          onClose={() => setStart(null)}
        />
      )}
    </div>
  );
}
