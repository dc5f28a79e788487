import { CircleCheck, Plus, ShoppingBag } from 'lucide';
import { type ReactElement, useEffect, useMemo, useRef, useState } from 'react';
import type { CartStore } from '../../shared/stores/cart.ts';
import type { Start } from '../../shared/stores/configurator.ts';
import type { CartLine } from '../../shared/stores/ports.ts';
import type { Stores } from '../../shared/stores/stores.ts';
import { FailureNotice } from '../FailureNotice.tsx';
import { useHost } from '../host.ts';
import { onDemand } from '../on-demand.tsx';
import { publicCart, publicLine } from '../public-data.ts';
import { fillIn } from '../texts.ts';
import { Button } from '../ui/Button.tsx';
import { Confirm } from '../ui/Confirm.tsx';
import { Icon } from '../ui/Icon.tsx';
import { Notice } from '../ui/Notice.tsx';
import { Spinner } from '../ui/Spinner.tsx';
import { useStore } from '../use-store.ts';
import { CartRow } from './CartRow.tsx';
import { CartTotals } from './CartTotals.tsx';
import { ConfiguratorDialog } from './ConfiguratorDialog.tsx';
import { tellApart } from './tell-apart.ts';

const loadCheckout = () => import('./CheckoutDialog.tsx');
const CheckoutDialog = onDemand(loadCheckout);

export function CartPanel({ stores, cart }: { stores: Stores; cart: CartStore }): ReactElement {
  const { texts, emit, report, element } = useHost();
  const { status, lines, failure, lost } = useStore(cart.$state);
  const [error, setError] = useState('');
  const [start, setStart] = useState<Start | null>(null);
  const [doomed, setDoomed] = useState<CartLine | null>(null);
  const [asking, setAsking] = useState(false);
  /** The number of the request that emptied the cart. */
  const [sent, setSent] = useState(0);
  const root = useRef<HTMLDivElement>(null);

  const briefs = useMemo(() => tellApart(lines), [lines]);
  const filled = lines.length > 0;
  useEffect(() => {
    // A form for a cart that another tab has sent must not stay.
    if (filled) setSent(0);
    else setAsking(false);
  }, [filled]);
  useEffect(() => {
    // Fetched ahead, so that a request does not hang on an upgrade of the server in between. Opening it tells of a failure.
    if (filled && stores.checkout) loadCheckout().catch(() => {});
  }, [filled, stores]);

  /** For when the button that had the focus is gone. */
  const refocus = (): unknown => requestAnimationFrame(() => root.current?.focus());

  function attempt(action: Promise<void>): Promise<void> {
    setError('');
    return action.catch((cause) => setError(report(cause)));
  }

  async function checkOut(): Promise<void> {
    if ((await cart.ready(element)).some((line) => !line.makeable)) setError(texts.unmakeable);
    else setAsking(emit('lamel-checkout', { cart: publicCart(cart) }));
  }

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
        <>
          <slot name="tools" />
          <table className="lines" part="lines" aria-label={texts.cart}>
            <thead>
              <tr>
                {[texts.product, texts.reference, texts.quantity, texts.unitPrice, texts.total].map((heading) => (
                  <th key={heading}>{heading}</th>
                ))}
                <th>
                  <span className="sr-only">{texts.actions}</span>
                </th>
              </tr>
            </thead>
            <tbody>
              {lines.map((line, at) => (
                <CartRow
                  key={line.id}
                  line={line}
                  brief={briefs[at]}
                  cart={cart}
                  onEdit={() => emit('lamel-edit', { line: publicLine(cart, line) }) && setStart({ lineId: line.id })}
                  onDuplicate={() => attempt(cart.duplicate(line.id, element))}
                  onRemove={() => setDoomed(line)}
                />
              ))}
            </tbody>
          </table>
          {error && <Notice tone="danger">{error}</Notice>}
          <div className="cart-foot">
            {browse}
            <CartTotals cart={cart} />
          </div>
          <slot name="checkout">
            <Button className="checkout" part="checkout" variant="primary" wide onClick={() => attempt(checkOut())}>
              {texts.checkout}
            </Button>
          </slot>
        </>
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
      {start && <ConfiguratorDialog stores={stores} start={start} onClose={() => setStart(null)} />}
      {asking && stores.checkout && (
        <CheckoutDialog
          title={texts.checkout}
          checkout={stores.checkout}
          cart={cart}
          onSent={(number) => {
            setSent(number);
            setAsking(false);
            refocus();
          }}
          onClose={() => setAsking(false)}
        />
      )}
      {doomed && (
        <Confirm
          title={texts.removeQuestion}
          text={`${doomed.quantity}× ${doomed.title} ${doomed.reference}`}
          danger
          onAnswer={async (yes) => {
            setDoomed(null);
            if (!yes) return;
            await attempt(cart.remove(doomed.id, element));
            refocus();
          }}
        />
      )}
    </div>
  );
}
