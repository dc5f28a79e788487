import type { Api } from '../api/client.ts';
import type { explainShopPrice } from '../api/lines/explain.ts';
import type { listRalColours } from '../api/lines/products.ts';
import type { countStep } from '../api/shops/counts.ts';
import type { priceShopLines, ShopCards, ShopLine, ShopPrices, ShopProduct } from '../api/shops/embed.ts';
import type { CartStore } from './cart.ts';
import { at } from './embed-client.ts';
import { localKeeper, priceIn } from './local-keeper.ts';
import { once } from './once.ts';
import type { KeyValueStorage, UnfinishedKeeper } from './ports.ts';
import { createStores, type Stores } from './stores.ts';

const RAL = at<typeof listRalColours>('GET', '/api/ral');
const PRICE = at<typeof priceShopLines>('POST', '/api/embed/:shop/price');
const COUNT = at<typeof countStep>('POST', '/api/embed/:shop/count');
const EXPLAIN = at<typeof explainShopPrice>('POST', '/api/embed/:shop/explain');

export interface WebsiteOptions {
  api: Api;
  server: string;
  shop: string;
  storage?: KeyValueStorage;
  unfinished?: UnfinishedKeeper;
  /** Calls back with the key that another tab changed, or null when it cleared all. */
  onStorage?(listener: (key: string | null) => void): void;
}

/** A shop on a dealer's website: consumer prices from the embed API, and a cart in the visitor's browser. */
export function createWebsiteStores({
  api,
  server,
  shop,
  storage,
  unfinished,
  onStorage,
}: WebsiteOptions): Stores & { cart: CartStore } {
  const prefix = `lamel:cart:${shop}:`;
  const loaded = new Map<string, Promise<ShopCards | ShopProduct>>();
  let query = '';

  // After a refusal: the server may have a newer catalogue than this page and the browser's cache.
  function fetchAnew(): void {
    loaded.clear();
    query = `?${Date.now()}`;
  }

  /** The cards or one product. Each comes with the shop's look. */
  function load<Part extends ShopCards | ShopProduct>(path: string): Promise<Part> {
    const loading =
      loaded.get(path) ??
      api(at('GET', `/api/embed/:shop/${path}${query}`), { shop }).catch((error) => {
        fetchAnew();
        throw error;
      });
    loaded.set(path, loading);
    return loading as Promise<Part>;
  }

  const cards = (): Promise<ShopCards> => load('cards');
  // A page about one product makes one call, which that product's configurator has begun by now.
  const look = once(async () => {
    const [first] = await Promise.resolve().then(() => loaded.values());
    return first?.catch(cards) ?? cards();
  });

  async function price(asked: ShopLine[]): Promise<ShopPrices> {
    const prices = await api(PRICE, { shop, lines: asked });
    if (prices.lines.some((line) => !line.makeable)) fetchAnew();
    return prices;
  }

  const keeper = localKeeper({ price, storage, prefix });
  const stores = createStores({
    server,
    unfinished,
    look,
    // A count that is lost is nothing to trouble a visitor with.
    count: (move) =>
      look()
        .then((given): unknown => given.count_visits && api(COUNT, { shop, ...move }))
        .catch(() => {}),
    short: true,
    products: {
      ralColours: () => api(RAL, {}),
      list: async () => (await cards()).cards,
      get: async (slug) => (await load<ShopProduct>(`products/${encodeURIComponent(slug)}`)).product,
    },
    prices: {
      vatIncluded: true,
      price: ({ slug }, answers) => price([{ product: slug, answers }]).then(priceIn),
      explain: (question) => api(EXPLAIN, { shop, ...question }),
    },
    keeper: {
      ...keeper,
      // An empty cart asks nothing itself, and must still tell of a wrong key.
      load: () => look().then(keeper.load),
      watch: (changed) => onStorage?.((key) => (key ?? prefix).startsWith(prefix) && changed()),
    },
  });
  return { ...stores, checkout: { api, shop, storage }, photo: { storage, key: `lamel:photo:1:${shop}` } };
}
