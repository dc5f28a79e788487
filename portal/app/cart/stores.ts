import { createPortalStores } from '../../../shared/stores/portal.ts';
import { api } from '../shell/api.ts';
import { browserStorage } from '../shell/storage.ts';

/** The user's own cart, and what the elements need to fill it. A page load never outlasts a user. */
export const portalStores = createPortalStores(api, browserStorage);
