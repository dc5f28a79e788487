import { useStore } from '@nanostores/react';
import { ShoppingCart } from 'lucide';
import { type ReactElement, useEffect } from 'react';
import { LinkButton } from '../kit/LinkButton.tsx';
import { portalStores } from './stores.ts';
import { texts } from './texts.ts';

const { cart } = portalStores;

export default function CartButton(): ReactElement {
  useStore(cart.$state);
  useEffect(() => {
    void cart.settled();
    // Another tab or device may have changed the cart, and Back may bring a page from before an order.
    const refresh = (): unknown => document.hidden || cart.refresh();
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('focus', refresh, { signal });
    addEventListener('pageshow', refresh, { signal });
    document.addEventListener('visibilitychange', refresh, { signal });
    return () => listening.abort();
  }, []);
  const count = cart.count();
  return (
    <LinkButton href="/winkelwagen" small icon={ShoppingCart}>
      <span className="top-label">{texts.cart}</span> {count > 0 && <span className="count">{count}</span>}
    </LinkButton>
  );
}
