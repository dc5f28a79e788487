import type { Api } from '../api/client.ts';
import type { getStorefront, priceShopLines, ShopLine, Storefront } from '../api/embed.ts';
import type { ConsumerLine } from '../api/line.ts';
import type { listRalColours } from '../api/products.ts';
import type { CartStore } from './cart.ts';
import { createCheckout } from './checkout.ts';
import { at } from './embed-client.ts';
import { Failure } from './failure.ts';
import { localKeeper } from './local-keeper.ts';
import { once } from './once.ts';
import type { Autosave, KeyValueStorage, PriceSource } from './ports.ts';
import { createStores, type Stores } from './stores.ts';
import { STORE_TEXTS } from './texts.ts';

const RAL = at<typeof listRalColours>('GET', '/api/ral');
const PRICE = at<typeof priceShopLines>('POST', '/api/embed/:shop/price');

export interface WebsiteOptions {
  api: Api;
  server: string;
  shop: string;
  storage?: KeyValueStorage;
  autosave?: Autosave;
  /** Calls back with the key that another tab changed, or null when it cleared all. */
  onStorage?(listener: (key: string | null) => void): void;
}

/** Consumer prices from any call that prices lines. */
export function consumerPrices(price: (lines: ShopLine[]) => Promise<ConsumerLine[]>): PriceSource {
  return {
    vatIncluded: true,
    async price({ slug }, answers) {
      const [line] = await price([{ product: slug, answers }]);
      if (!line?.makeable) throw new Failure('refused', line?.notice ?? '');
      return { cents: line.consumer_cents };
    },
  };
}

/** A shop on a dealer's website: consumer prices from the embed API, and a cart in the visitor's browser. */
export function createWebsiteStores({
  api,
  server,
  shop,
  storage,
  autosave,
  onStorage,
}: WebsiteOptions): Stores & { cart: CartStore } {
  const prefix = `lamel:cart:${shop}:`;
  const fetching = (query: string): (() => Promise<Storefront>) =>
    once(() => api(at<typeof getStorefront>('GET', `/api/embed/:shop${query}`), { shop }));
  let fetched = fetching('');
  const storefront = (): Promise<Storefront> => fetched();

  async function price(asked: ShopLine[]): Promise<ConsumerLine[]> {
    const { lines } = await api(PRICE, { shop, lines: asked });
    // The server may have a newer catalogue than this page and the browser's cache.
    if (lines.some((line) => !line.makeable)) fetched = fetching(`?${Date.now()}`);
    return lines;
  }

  const keeper = localKeeper({ price, storage, prefix });
  const stores = createStores({
    server,
    autosave,
    look: storefront,
    products: {
      ralColours: () => api(RAL, {}),
      list: async () => (await storefront()).cards,
      async get(slug) {
        const product = (await storefront()).products.find((candidate) => candidate.slug === slug);
        if (!product) throw new Failure('setup', STORE_TEXTS.unknownProduct(slug));
        return product;
      },
    },
    prices: consumerPrices(price),
    keeper: {
      ...keeper,
      // An empty cart asks nothing itself, and must still tell of a wrong key.
      load: () => storefront().then(keeper.load),
      watch: (changed) => onStorage?.((key) => (key ?? prefix).startsWith(prefix) && changed()),
    },
  });
  return { ...stores, checkout: createCheckout(api, shop, stores.cart) };
}
