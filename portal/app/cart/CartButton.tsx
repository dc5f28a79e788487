import { useStore } from '@nanostores/react';
import { ShoppingCart } from 'lucide';
import type { ReactElement } from 'react';
import { LinkButton } from '../kit/LinkButton.tsx';
import { useReturn } from '../kit/useReturn.ts';
import { portalStores } from './stores.ts';
import { texts } from './texts.ts';

const { cart } = portalStores;

export default function CartButton(): ReactElement {
  useStore(cart.$state);
  // Another tab or device may have changed the cart, and Back may bring a page from before an order.
  useReturn(cart.refresh);
  const count = cart.count();
  return (
    <LinkButton href="/winkelwagen" small icon={ShoppingCart}>
      <span className="top-label">{texts.cart}</span> {count > 0 && <span className="count">{count}</span>}
    </LinkButton>
  );
}
