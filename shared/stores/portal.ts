import { addCartLines, changeCartLines, getCart, removeCartLines } from '../api/cart/cart.ts';
import type { Api } from '../api/client.ts';
import {
  checkClearStorage,
  getConfiguratorData,
  getPrice,
  getProduct,
  listProducts,
  listRalColours,
  saveConfiguratorData,
} from '../api/lines/products.ts';
import type { CartStore } from './cart.ts';
import type { Autosave, KeyValueStorage, LineKeeper, PriceSource, ProductSource, Unfinished } from './ports.ts';
import { createQueue } from './queue.ts';
import { createStores, type Stores } from './stores.ts';

export function portalProducts(api: Api): ProductSource {
  return {
    list: () => api(listProducts, {}),
    get: (slug) => api(getProduct, { slug }),
    ralColours: () => api(listRalColours, {}),
  };
}

/** Purchase prices, or with `vatIncluded` the consumer prices of the user's company. */
export function portalPrices(api: Api, vatIncluded = false): PriceSource {
  return {
    vatIncluded,
    async price(product, answers) {
      const data = Object.entries(answers).map(([feature_code, value]) =>
        typeof value === 'number' ? { feature_code, num_value: value } : { feature_code, option_code: value },
      );
      const { prices, breakdown } = await api(getPrice, { product_isp_code: product.isp_code, data });
      // The breakdown shows the discount, which a consumer who looks on must not see.
      return vatIncluded ? { cents: prices.consumer_cents } : { cents: prices.purchase_cents, breakdown };
    },
  };
}

function portalKeeper(api: Api): LineKeeper {
  return {
    load: async () => (await api(getCart, {})).lines,
    add: async (lines) => (await api(addCartLines, { lines })).lines,
    change: async (lines) => (await api(changeCartLines, { lines })).lines,
    remove: async (ids) => (await api(removeCartLines, { ids })).lines,
  };
}

type IdStorage = Pick<KeyValueStorage, 'getItem' | 'setItem' | 'removeItem'>;

const AUTOSAVE_KEY = 'lamel:1:configurator-data';
const AUTOSAVE_VERSION = 1;

type ByProduct = Record<string, Unfinished>;

function readAutosave(data: string | null): ByProduct {
  try {
    const saved = JSON.parse(data ?? '');
    return saved.version === AUTOSAVE_VERSION ? { ...saved.products } : {};
  } catch {
    return {};
  }
}

/** One record on the server holds the unfinished configuration of each product; the browser keeps its id. */
function portalAutosave(api: Api, storage: IdStorage): Autosave {
  let id: number | null = null;
  let products: ByProduct | undefined;
  const inTurn = createQueue();

  function remember(next: number | null): void {
    id = next;
    try {
      if (id === null) storage.removeItem(AUTOSAVE_KEY);
      else storage.setItem(AUTOSAVE_KEY, String(id));
    } catch {
      // Without storage the id lasts as long as the page.
    }
  }

  async function fetchSaved(): Promise<ByProduct> {
    const stored = storage.getItem(AUTOSAVE_KEY) ?? '';
    if (!/^[1-9]\d{0,8}$/.test(stored)) return {};
    const [saved, check] = await Promise.all([
      api(getConfiguratorData, { id: Number(stored) }),
      api(checkClearStorage, { cacheid: stored }).catch(() => ({ clear: false })),
    ]);
    remember(check.clear || saved.status === 'reset' ? null : Number(stored));
    return id === null ? {} : readAutosave(saved.data);
  }

  async function send(): Promise<void> {
    const data = JSON.stringify({ version: AUTOSAVE_VERSION, products });
    const hadId = id !== null;
    const saved = await api(saveConfiguratorData, { id, data }, { keepalive: true });
    remember(saved.status === 'reset' ? null : saved.id);
    if (saved.status === 'reset' && hadId) await send();
  }

  return {
    load: (product) =>
      inTurn(async () => {
        products ??= await fetchSaved();
        return Object.hasOwn(products, product) ? (products[product] ?? null) : null;
      }),
    save: (product, unfinished) =>
      inTurn(async () => {
        products ??= await fetchSaved();
        if (unfinished) products[product] = unfinished;
        else delete products[product];
        await send();
      }),
  };
}

/** A dealer's own cart at purchase prices. Make one per login. */
export function createPortalStores(api: Api, storage: IdStorage): Stores & { cart: CartStore } {
  return createStores({
    products: portalProducts(api),
    prices: portalPrices(api),
    keeper: portalKeeper(api),
    autosave: portalAutosave(api, storage),
    referenceRequired: true,
  });
}
