import { atom } from 'nanostores';
import { getCart } from '../../../shared/api/first-screen.ts';
import type { CartStore } from '../../../shared/stores/cart.ts';
import { api } from '../core/api.ts';

/** The pieces in the cart. Every page shows it, and few need the cart's store. */
export const $cartCount = atom(0);
export const otherTabs = new BroadcastChannel('lamel:cart');

let store: CartStore | undefined;

/** Never rejects: on a failure the last count stays. */
export async function recountCart(): Promise<void> {
  if (store) return store.refresh();
  const cart = await api(getCart, {}).catch(() => null);
  if (cart && !store) $cartCount.set(cart.lines.reduce((sum, { quantity }) => sum + quantity, 0));
}

otherTabs.onmessage = recountCart;

/** Once a page has loaded the store, the count is the store's. */
export function countBy(cart: CartStore): void {
  store = cart;
  cart.$state.listen(({ status }) => status === 'ready' && $cartCount.set(cart.count()));
  void cart.settled();
}
