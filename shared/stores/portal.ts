import { atom, type ReadableAtom, type WritableAtom } from 'nanostores';
import { addCartLines, type CartLines, changeCartLines, getCart, removeCartLines } from '../api/cart/cart.ts';
import type { Api } from '../api/client.ts';
import { ApiError } from '../api/client.ts';
import { explainPrice } from '../api/lines/explain.ts';
import { getPrice, getProduct, listProducts, listRalColours } from '../api/lines/products.ts';
import { VAT_PERCENT } from '../pricing/money.ts';
import type { Rates } from '../pricing/vat.ts';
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
    explain: (question, line) =>
      api(explainPrice, { ...question, consumer: vatIncluded, chosen_vat_percent: line?.chosen_vat_percent }),
    async price(product, answers, line) {
      try {
        const answer = await api(getPrice, {
          product_isp_code: product.isp_code,
          answers,
          chosen_vat_percent: line?.chosen_vat_percent,
        });
        const { prices, breakdown, advice, charge_labels: charges } = answer;
        // The breakdown shows the discount, which a consumer who looks on must not see.
        return {
          advice,
          charges,
          ...(vatIncluded ? { cents: prices.consumer_cents } : { cents: prices.purchase_cents, breakdown }),
        };
      } catch (error) {
        if (error instanceof ApiError && error.body.on_request)
          return { cents: null, advice: error.body.advice as string[] };
        throw error;
      }
    },
  };
}

function portalKeeper(api: Api, $pickup: ReadableAtom<boolean>, $domestic: ReadableAtom<boolean>): LineKeeper {
  let last: CartLines | undefined;
  const taxed = <Row extends Rates>(rows: Row[]): Row[] =>
    $domestic.get() ? rows.map((row) => ({ ...row, purchase_vat_percent: VAT_PERCENT })) : rows;
  function keep(cart: CartLines): CartLines['lines'] {
    last = cart;
    return taxed(cart.lines);
  }
  return {
    load: () => api(getCart, {}).then(keep),
    add: (lines) => api(addCartLines, { lines }).then(keep),
    change: (lines) => api(changeCartLines, { lines }).then(keep),
    remove: (ids) => api(removeCartLines, { ids }).then(keep),
    charges: async () => taxed(last?.[$pickup.get() ? 'pickup_charges' : 'charges'] ?? []),
  };
}

export interface PortalStores extends Stores {
  cart: CartStore;
  /** Shows the charges of an order that is picked up, or else of one that is delivered. */
  setPickup(pickup: boolean): Promise<void>;
  /** Shows the VAT of goods that stay in the country, to a dealer with reverse charge. */
  setDomestic(domestic: boolean): Promise<void>;
}

/** A dealer's own cart at purchase prices. Make one per login. `tab` is the storage of this tab alone. */
export function createPortalStores(api: Api, storage: DraftStorage, tab = storage): PortalStores {
  const [$pickup, $domestic] = [atom(false), atom(false)];
  const stores = createStores({
    products: portalProducts(api),
    prices: portalPrices(api),
    keeper: addingOnce(
      portalKeeper(api, $pickup, $domestic),
      createDraft(() => tab, 'lamel:1:added:cart'),
    ),
    unfinished: portalUnfinished(api, storage),
    referenceRequired: true,
  });
  const setter = ($flag: WritableAtom<boolean>) => async (on: boolean) => {
    if (on === $flag.get()) return;
    $flag.set(on);
    await stores.cart.refresh();
  };
  return { ...stores, setPickup: setter($pickup), setDomestic: setter($domestic) };
}
