import { listAudit } from '../../../shared/api/oversight.ts';
import type { ServerArea } from '../area.ts';
import { route } from '../http/route.ts';
import { readLog } from './read-log.ts';

export const audit: ServerArea = { routes: [route(listAudit, ({ services, input }) => readLog(services, input))] };
