import type { ServerArea } from '../core/area.ts';
import { adminRoutes } from './admin/routes.ts';
import { productRoutes } from './routes.ts';

export const catalogue: ServerArea = { routes: [...productRoutes, ...adminRoutes] };
