import * as api from '../../../../shared/api/office/privacy.ts';
import type { ServerArea } from '../../core/area.ts';
import { download } from '../../core/http/download.ts';
import { once } from '../../core/http/once.ts';
import { route } from '../../core/http/route.ts';
import { HOUR } from '../../core/services.ts';
import { endRetention, erasePerson } from './erase.ts';
import { exportPerson } from './export.ts';
import { findRecords } from './find-records.ts';

export const privacy: ServerArea = {
  routes: [
    route(api.findPersonalRecords, ({ services, input }) => findRecords(services, input.search)),
    route(api.exportPersonalData, async ({ services, actor, input, http }) =>
      download(http, await exportPerson(services, actor, input.records)),
    ),
    route(api.erasePersonalData, (call) => once(call, (tx) => erasePerson(tx, call.actor, call.input.records))),
  ],
  routines: [{ name: 'end-retention', everyMs: HOUR, run: endRetention }],
};
