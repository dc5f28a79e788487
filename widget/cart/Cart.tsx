import type { ReactElement } from 'react';
import type { CartStore } from '../../shared/stores/cart.ts';
import type { Stores } from '../../shared/stores/stores.ts';

export function Cart(_: { stores: Stores; cart: CartStore; drawer: boolean }): ReactElement {
  return <slot name="checkout" />;
}
