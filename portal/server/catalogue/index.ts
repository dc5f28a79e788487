import type { ServerArea } from '../core/area.ts';
import { HOUR } from '../core/services.ts';
import { proofRoutes } from './admin/proof-routes.ts';
import { adminRoutes } from './admin/routes.ts';
import { productRoutes } from './routes.ts';
import { removeUnusedImages } from './unused-images.ts';

export const catalogue: ServerArea = {
  routes: [...productRoutes, ...adminRoutes, ...proofRoutes],
  routines: [{ name: 'remove unused catalogue pictures', everyMs: 6 * HOUR, run: removeUnusedImages }],
};
