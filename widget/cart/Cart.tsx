import { ShoppingBag } from 'lucide';
import { type ReactElement, useState } from 'react';
import type { CartStore } from '../../shared/stores/cart.ts';
import type { Stores } from '../../shared/stores/stores.ts';
import { useHost } from '../host.ts';
import { Button } from '../ui/Button.tsx';
import { Dialog } from '../ui/Dialog.tsx';
import { useStore } from '../use-store.ts';
import { CartPanel } from './CartPanel.tsx';

/** The cart in place, or as a button that opens it in a drawer. */
export function Cart({ stores, cart, drawer }: { stores: Stores; cart: CartStore; drawer: boolean }): ReactElement {
  const { texts } = useHost();
  const [open, setOpen] = useState(false);
  useStore(cart.$state);
  const panel = <CartPanel stores={stores} cart={cart} />;
  if (!drawer) return panel;
  return (
    <>
      <Button icon={ShoppingBag} part="button" aria-haspopup="dialog" onClick={() => setOpen(true)}>
        <span part="label">{texts.cart}</span> <span className="count">{cart.count()}</span>
      </Button>
      {open && (
        <Dialog title={texts.cart} size="drawer" onClose={() => setOpen(false)}>
          <div tabIndex={-1} data-autofocus>
            {panel}
          </div>
        </Dialog>
      )}
    </>
  );
}
