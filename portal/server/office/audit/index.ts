import { listAudit } from '../../../../shared/api/office/oversight.ts';
import type { ServerArea } from '../../core/area.ts';
import { route } from '../../core/http/route.ts';
import { readLog } from './read-log.ts';

export const audit: ServerArea = { routes: [route(listAudit, ({ services, input }) => readLog(services, input))] };
