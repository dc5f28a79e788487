import type { RalColour } from '../drawing/ral-search.ts';
import { type CartStore, createCart } from './cart.ts';
import type { Checkout } from './checkout.ts';
import { once } from './once.ts';
import type { PhotoPlace } from './photo.ts';
import type { LineKeeper, PriceSource, ProductSource, UnfinishedKeeper } from './ports.ts';

export interface Ports {
  products: ProductSource;
  prices: PriceSource;
  /** Without one, a product can be configured and priced, but not added. */
  keeper?: LineKeeper;
  unfinished?: UnfinishedKeeper;
  /** The server's address, where it is not the page's own. */
  server?: string;
  /** For consumers: the `trade_only` steps are assumed and not asked. */
  short?: boolean;
  /** Dealers must name each line; consumers may. */
  referenceRequired?: boolean;
  /** Asks 'Type montage' for the products that have `asks_mounting`. */
  asksMounting?: boolean;
  /** Counts a visitor's move from one open step to the next. Without `from` they start, and without `to` they finish. */
  count?(move: { product: string; from?: string; to?: string }): void;
  /** The seller's name and colour. */
  look?(): Promise<{ name: string; accent: string | null }>;
}

/** What the elements of one shop, portal or kiosk share. */
export interface Stores extends Ports {
  cart: CartStore | null;
  /** Without it, checking out is left to the page. */
  checkout?: Checkout;
  /** Without it, no product is shown on a photo. */
  photo?: PhotoPlace;
  ralColours(): Promise<RalColour[]>;
  imageUrl(path: string): string;
}

export function createStores(ports: Ports & { keeper: LineKeeper }): Stores & { cart: CartStore };
export function createStores(ports: Ports): Stores;
export function createStores(ports: Ports): Stores {
  return {
    ...ports,
    ralColours: once(ports.products.ralColours),
    imageUrl: (path) => (path[0] === '/' ? (ports.server ?? '') + path : path),
    cart: ports.keeper ? createCart(ports.keeper, ports.prices.vatIncluded) : null,
  };
}
