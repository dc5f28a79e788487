import type { ServerArea } from '../area.ts';
import { productRoutes } from './routes.ts';

export const catalogue: ServerArea = { routes: productRoutes };
