import type { CartStore } from '../shared/stores/cart.ts';
import type { Stores } from '../shared/stores/stores.ts';
import type { LamelCartElement } from './types.ts';

type Peer = HTMLElement & { stores: Stores | null };

/** The elements that are on the page. */
export const connected = new Set<Peer>();

const peersOf = (cart: unknown): HTMLElement[] => [...connected].filter(({ stores }) => stores?.cart === cart);

/** A `<lamel-cart>` that shows this cart, other than the element that asks. */
export function cartElementOf(cart: unknown, asking?: HTMLElement): LamelCartElement | undefined {
  return peersOf(cart).find((peer): peer is LamelCartElement => peer !== asking && peer.localName === 'lamel-cart');
}

/** The one element that tells the page of a change: the one that made it, if it is still there. */
export function tellerOf(cart: CartStore, origin: unknown): HTMLElement | undefined {
  const peers = peersOf(cart);
  return peers.find((peer) => peer === origin) ?? cartElementOf(cart) ?? peers[0];
}
