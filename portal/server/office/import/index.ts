import type { ServerArea } from '../../core/area.ts';
import { importRoutes } from './routes.ts';

export const imports: ServerArea = { routes: importRoutes };
