import { ApiError } from '../../../shared/api/client.ts';
import { getKioskProduct, priceKioskLines } from '../../../shared/api/kiosk/kiosk.ts';
import type { RequestedLine } from '../../../shared/api/leads/checkout.ts';
import { explainKioskPrice } from '../../../shared/api/lines/explain.ts';
import { listRalColours } from '../../../shared/api/lines/products.ts';
import type { ShopCards, ShopLine, ShopPrices } from '../../../shared/api/shops/embed.ts';
import type { CartStore } from '../../../shared/stores/cart.ts';
import { asShopLine, localKeeper, priceIn } from '../../../shared/stores/local-keeper.ts';
import type { PhotoPlace } from '../../../shared/stores/photo.ts';
import { createStores, type Stores } from '../../../shared/stores/stores.ts';
import { api } from '../core/api.ts';

export type KioskStores = Stores & { cart: CartStore; photo: PhotoPlace };

const PREFIX = 'lamel:kiosk:';
const PHOTO = 'lamel:kiosk-photo:1';

/** The tab's own, so that a stray reload loses nothing and closing it leaves nothing. */
function tabStorage(): Storage | undefined {
  try {
    return sessionStorage;
  } catch {
    return undefined;
  }
}

/** And the photo with it. */
export function forgetCart(): void {
  const storage = tabStorage();
  for (const key of Object.keys(storage ?? {}))
    if (key.startsWith(PREFIX) || key.startsWith(PHOTO)) storage?.removeItem(key);
}

/** One visitor's. `onOutdated` says that a card may be of a product that is no longer on sale. */
export function createKioskStores(storefront: () => ShopCards, onOutdated: () => void): KioskStores {
  const price = (lines: ShopLine[]): Promise<ShopPrices> => api(priceKioskLines, { lines });
  const stores = createStores({
    short: true,
    products: {
      list: async () => storefront().cards,
      ralColours: () => api(listRalColours, {}),
      async get(slug) {
        try {
          return (await api(getKioskProduct, { slug })).product;
        } catch (error) {
          onOutdated();
          throw error;
        }
      },
    },
    prices: {
      vatIncluded: true,
      explain: (question) => api(explainKioskPrice, question),
      async price({ slug }, answers) {
        const prices = await price([{ product: slug, answers }]);
        if (!prices.lines[0]?.makeable) onOutdated();
        return priceIn(prices);
      },
    },
    keeper: localKeeper({ price, storage: tabStorage(), prefix: PREFIX }),
  });
  return { ...stores, photo: { storage: tabStorage(), key: PHOTO, cameraOnly: true } };
}

/** Sends the cart at the prices on screen. When those have changed, the new ones show before the refusal does. */
export async function sendCart<T>(cart: CartStore, send: (lines: RequestedLine[]) => Promise<T>): Promise<T> {
  const lines = (await cart.ready()).map((line) => ({
    ...asShopLine(line),
    expected_cents: line.consumer_cents,
  }));
  try {
    return await send(lines);
  } catch (error) {
    if (
      error instanceof ApiError &&
      (error.status === 409 || Object.keys(error.errors).some((name) => name.startsWith('lines')))
    )
      await cart.refresh();
    throw error;
  }
}
