import { addCartLines, changeCartLines, getCart, removeCartLines } from '../api/cart/cart.ts';
import type { Api } from '../api/client.ts';
import { getPrice, getProduct, listProducts, listRalColours } from '../api/lines/products.ts';
import { addingOnce } from './add-once.ts';
import type { CartStore } from './cart.ts';
import { createDraft, type DraftStorage } from './draft.ts';
import { portalUnfinished } from './portal-unfinished.ts';
import type { LineKeeper, PriceSource, ProductSource } from './ports.ts';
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
      const { prices, breakdown } = await api(getPrice, { product_isp_code: product.isp_code, answers });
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

/** A dealer's own cart at purchase prices. Make one per login. `tab` is the storage of this tab alone. */
export function createPortalStores(api: Api, storage: DraftStorage, tab = storage): Stores & { cart: CartStore } {
  return createStores({
    products: portalProducts(api),
    prices: portalPrices(api),
    keeper: addingOnce(
      portalKeeper(api),
      createDraft(() => tab, 'lamel:1:added:cart'),
    ),
    unfinished: portalUnfinished(api, storage),
    referenceRequired: true,
  });
}
