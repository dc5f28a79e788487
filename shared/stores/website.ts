import type { Api } from '../api/client.ts';
import type { ConsumerLine } from '../api/line.ts';
import type { listRalColours } from '../api/lines/products.ts';
import type { getStorefront, priceShopLines, priceShopProduct, ShopLine, Storefront } from '../api/shops/embed.ts';
import type { CartStore } from './cart.ts';
import { createCheckout } from './checkout.ts';
import { at } from './embed-client.ts';
import { Failure } from './failure.ts';
import { localKeeper } from './local-keeper.ts';
import { once } from './once.ts';
import type { Autosave, KeyValueStorage } from './ports.ts';
import { createStores, type Stores } from './stores.ts';
import { STORE_TEXTS } from './texts.ts';

const RAL = at<typeof listRalColours>('GET', '/api/ral');
const PRICE = at<typeof priceShopLines>('POST', '/api/embed/:shop/price');
const UNIT_PRICE = at<typeof priceShopProduct>('POST', '/api/embed/:shop/unit-price');

export interface WebsiteOptions {
  api: Api;
  server: string;
  shop: string;
  storage?: KeyValueStorage;
  autosave?: Autosave;
  /** Calls back with the key that another tab changed, or null when it cleared all. */
  onStorage?(listener: (key: string | null) => void): void;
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
  // After a refusal: the server may have a newer catalogue than this page and the browser's cache.
  const fetchAnew = (): void => {
    fetched = fetching(`?${Date.now()}`);
  };

  async function price(asked: ShopLine[]): Promise<ConsumerLine[]> {
    const { lines } = await api(PRICE, { shop, lines: asked });
    if (lines.some((line) => !line.makeable)) fetchAnew();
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
    prices: {
      vatIncluded: true,
      async price({ slug }, answers) {
        const { consumer_cents, notice } = await api(UNIT_PRICE, { shop, product: slug, answers });
        if (!notice) return { cents: consumer_cents };
        fetchAnew();
        throw new Failure('refused', notice);
      },
    },
    keeper: {
      ...keeper,
      // An empty cart asks nothing itself, and must still tell of a wrong key.
      load: () => storefront().then(keeper.load),
      watch: (changed) => onStorage?.((key) => (key ?? prefix).startsWith(prefix) && changed()),
    },
  });
  return { ...stores, checkout: createCheckout(api, shop, stores.cart) };
}
