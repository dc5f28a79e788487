import type { CartStore } from '../../../shared/stores/cart.ts';
import type { Stores } from '../../../shared/stores/stores.ts';

/** A place to keep lines: the cart, or a quote. */
export type LineStores = Stores & { cart: CartStore };
