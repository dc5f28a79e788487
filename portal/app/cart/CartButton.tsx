import { useStore } from '@nanostores/react';
import { ShoppingCart } from 'lucide';
import type { ReactElement } from 'react';
import { LinkButton } from '../kit/LinkButton.tsx';
import { useReturn } from '../kit/useReturn.ts';
import { $cartCount, recountCart } from './count.ts';
import { texts } from './texts.ts';

export default function CartButton(): ReactElement {
  const count = useStore($cartCount);
  // Another tab or device may have changed the cart, and Back may bring a page from before an order.
  useReturn(recountCart);
  return (
    <LinkButton href="/winkelwagen" small icon={ShoppingCart}>
      <span className="top-label">{texts.cart}</span> {count > 0 && <span className="count">{count}</span>}
    </LinkButton>
  );
}
