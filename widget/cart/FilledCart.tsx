import { type ReactElement, useMemo, useState } from 'react';
import type { CartStore } from '../../shared/stores/cart.ts';
import type { CartLine } from '../../shared/stores/ports.ts';
import type { Stores } from '../../shared/stores/stores.ts';
import { hasPhoto, OwnHouse } from '../impression/OwnHouse.tsx';
import { publicCart, publicLine } from '../public-data.ts';
import { Button } from '../ui/Button.tsx';
import { Confirm } from '../ui/Confirm.tsx';
import { Notice } from '../ui/Notice.tsx';
import { CartRow } from './CartRow.tsx';
import { CartCharges, CartTotals } from './CartTotals.tsx';
import { CheckoutDialog } from './CheckoutDialog.tsx';
import { tellApart } from './tell-apart.ts';
import { useCartHost } from './use-cart-host.ts';

export { default as css } from './lines.css?inline';

interface FilledCartProps {
  stores: Stores;
  cart: CartStore;
  lines: CartLine[];
  /** The button that adds a product. */
  browse: ReactElement;
  onEdit: (lineId: string) => void;
  onSent: (number: number) => void;
  refocus: () => unknown;
}

/** The lines, their totals and the request for a quote. Most visitors never get this far, so it loads on demand. */
export default function FilledCart(props: FilledCartProps): ReactElement {
  const { stores, cart, lines, browse, onEdit, onSent, refocus } = props;
  const { texts, emit, report, element } = useCartHost();
  const [error, setError] = useState('');
  const [doomed, setDoomed] = useState<CartLine | null>(null);
  const [asking, setAsking] = useState(false);
  const [copying, setCopying] = useState('');
  const briefs = useMemo(() => tellApart(lines), [lines]);

  function attempt(action: Promise<void>): Promise<void> {
    setError('');
    return action.catch((cause) => setError(report(cause)));
  }

  async function duplicate(id: string): Promise<void> {
    setCopying(id);
    await attempt(cart.duplicate(id, element));
    setCopying('');
  }

  async function checkOut(): Promise<void> {
    if ((await cart.ready(element)).some((line) => !line.makeable)) setError(texts.unmakeable);
    else setAsking(emit('lamel-checkout', { cart: publicCart(cart) }));
  }

  return (
    <>
      <slot name="tools" />
      {hasPhoto(stores) && (
        <div className="drawing cart-photo">
          <OwnHouse stores={stores} />
        </div>
      )}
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
              onEdit={() => emit('lamel-edit', { line: publicLine(cart, line) }) && onEdit(line.id)}
              copying={copying === line.id}
              onDuplicate={() => duplicate(line.id)}
              onRemove={() => setDoomed(line)}
            />
          ))}
        </tbody>
      </table>
      <CartCharges cart={cart} />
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
      {asking && stores.checkout && (
        <CheckoutDialog
          stores={stores}
          checkout={stores.checkout}
          cart={cart}
          onSent={(number) => {
            setAsking(false);
            onSent(number);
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
    </>
  );
}
