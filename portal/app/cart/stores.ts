import { createPortalStores } from '../../../shared/stores/portal.ts';
import { api } from '../core/api.ts';
import { browserStorage, tabStorage } from '../core/storage.ts';
import { countBy, otherTabs } from './count.ts';

/** The user's own cart, and what the elements need to fill it. A page load never outlasts a user. */
export const portalStores = createPortalStores(api, browserStorage, tabStorage);

const { cart } = portalStores;
countBy(cart);
cart.$change.listen((change) => change?.action !== 'sync' && otherTabs.postMessage(null));

/** After a call that changed the cart on the server, such as an order. Never rejects. */
export function refreshCart(): Promise<void> {
  otherTabs.postMessage(null);
  return cart.refresh();
}
