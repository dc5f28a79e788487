import { type CartStore, createCart } from './cart.ts';
import type { Autosave, LineKeeper, PriceSource, ProductSource } from './ports.ts';

export interface Ports {
  products: ProductSource;
  prices: PriceSource;
  /** Without one, a product can be configured and priced, but not added. */
  keeper?: LineKeeper;
  autosave?: Autosave;
  /** Dealers must name each line; consumers may. */
  referenceRequired?: boolean;
  /** Asks 'Type montage' for the products that have `asks_mounting`. */
  asksMounting?: boolean;
  /** The seller's name and colour. */
  look?(): Promise<{ name: string; accent: string | null }>;
}

/** What the elements of one shop, portal or kiosk share. */
export interface Stores extends Ports {
  cart: CartStore | null;
}

export function createStores(ports: Ports & { keeper: LineKeeper }): Stores & { cart: CartStore };
export function createStores(ports: Ports): Stores;
export function createStores(ports: Ports): Stores {
  return { ...ports, cart: ports.keeper ? createCart(ports.keeper, ports.prices.vatIncluded) : null };
}
