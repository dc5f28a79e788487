import { mayEnter } from '../../../shared/api/access.ts';
import * as api from '../../../shared/api/assembly/assembly.ts';
import * as forms from '../../../shared/api/assembly/assembly-forms.ts';
import type { AssemblyOrder } from '../../../shared/api/assembly/assembly-order.ts';
import * as replacements from '../../../shared/api/assembly/replacements.ts';
import type { Quote } from '../../../shared/api/quotes/quote.ts';
import type { ServerArea } from '../core/area.ts';
import { download } from '../core/http/download.ts';
import { forbidden, invalid } from '../core/http/errors.ts';
import { once } from '../core/http/once.ts';
import { type Call, route } from '../core/http/route.ts';
import { updateQuotePart } from '../quotes/update-quote.ts';
import { calendarFile } from './calendar.ts';
import { assembleOrder, assemblyOfOrder } from './create-job.ts';
import { workSheet } from './documents.ts';
import { assemblyFileRules } from './files.ts';
import { followOrder } from './follow-order.ts';
import { followRevision } from './follow-revision.ts';
import { readForms, saveForms } from './forms.ts';
import { handOver } from './hand-over.ts';
import { countJobs, listJobs } from './list-jobs.ts';
import { planJob } from './plan-job.ts';
import { presentJob } from './read-job.ts';
import { replaceLine, tryReplacement } from './replace-line.ts';
import { saveJob } from './save-job.ts';
import { setStatus } from './set-status.ts';
import { solveMisfit } from './solve-misfit.ts';
import { findJob } from './stored-job.ts';
import { texts } from './texts.ts';

type JobCall = Pick<Call<typeof api.getAssemblyOrder>, 'services' | 'actor' | 'input'>;

/** Read afresh also after a replayed write, so that a former partner gets nothing from the stored answer. */
async function read({ services, actor, input }: JobCall): Promise<AssemblyOrder> {
  return presentJob(services, actor, await findJob(services, actor, input.id));
}

async function update(call: Call<typeof api.updateAssembly>): Promise<AssemblyOrder | Quote> {
  const { services, actor } = call;
  const { id, order_id, data, version, editor, ...changes } = call.input;
  if (order_id && data) {
    const { company } = actor;
    if (!company || !mayEnter(actor, 'quotes')) throw forbidden();
    return updateQuotePart(services, { ...actor, company }, 'assembly', {
      id: order_id,
      version,
      editor,
      data,
      base: changes.base,
    });
  }
  if (!id) throw invalid('id', texts.whichRecord);
  await once(call, (tx) => saveJob(tx, actor, { id, ...changes }));
  return read({ services, actor, input: { id } });
}

export const assembly: ServerArea = {
  files: assemblyFileRules,
  on: { 'order.status_changed': followOrder, 'order.revised': followRevision },
  routes: [
    route(api.listAssemblyOrders, ({ services, actor, input }) => listJobs(services, actor, input)),
    route(api.listAssemblyStatuses, ({ services, actor }) => countJobs(services, actor)),
    route(api.getAssemblyOrder, read),
    route(api.updateAssembly, update),
    route(api.setAssemblyStatus, (call) =>
      once(call, (tx) => setStatus(tx, call.actor, call.input)).then(() => read(call)),
    ),
    route(api.solveMisfit, (call) => solveMisfit(call.services, call.actor, call.input).then(() => read(call))),
    route(api.planAssembly, (call) => planJob(call.services, call.actor, call.input).then(() => read(call))),
    route(api.handOverAssembly, (call) => handOver(call).then(() => read(call))),
    route(api.getAssemblyCalendar, async ({ services, actor, input, http }) =>
      download(http, await calendarFile(services, await findJob(services, actor, input.id))),
    ),
    route(api.getWorkSheet, async (call) => download(call.http, await workSheet(call.services, await read(call)))),
    route(replacements.tryReplacement, ({ services, actor, input }) => tryReplacement(services, actor, input)),
    route(replacements.orderReplacement, (call) =>
      once(call, (tx) => replaceLine(tx, call.actor, call.input)).then(() => read(call)),
    ),
    route(api.getOrderAssembly, ({ services, actor, input }) => assemblyOfOrder(services, actor.company.id, input.id)),
    route(api.createAssemblyOrder, (call) => once(call, (tx) => assembleOrder(tx, call.actor, call.input))),
    route(forms.listAssemblyForms, ({ services }) => readForms(services)),
    route(forms.listAssemblyFormsAsStaff, ({ services }) => readForms(services)),
    route(forms.saveAssemblyForms, ({ services, actor, input }) => saveForms(services, actor, input)),
  ],
};
