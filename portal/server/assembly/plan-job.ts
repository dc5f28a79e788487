import * as api from '../../../shared/api/assembly/assembly.ts';
import type { InputOf } from '../../../shared/api/endpoint.ts';
import { plannedText } from '../../../shared/assembly/texts.ts';
import type { Actor } from '../core/actor.ts';
import { mergeEdit } from '../core/http/edit.ts';
import { invalid } from '../core/http/errors.ts';
import type { Services } from '../core/services.ts';
import { changeJob, requireMayBecome, withJob } from './stored-job.ts';
import { tellBoth } from './tell.ts';
import { news, texts } from './texts.ts';

export function planJob(services: Services, actor: Actor, given: InputOf<typeof api.planAssembly>): Promise<void> {
  return withJob(services, actor, given.id, async (tx, job) => {
    // Without a visit there is no planning to overwrite.
    const input = mergeEdit(api.planAssembly.input, given, job.status === 'scheduled' ? job : {});
    const { planned_date, planned_from = '', planned_until = '' } = input;
    const planning = { planned_date, planned_from, planned_until };
    requireMayBecome(job, 'scheduled');
    if (planned_until && !planned_from) throw invalid('planned_from', texts.startNeeded);
    if (planned_until && planned_until <= planned_from) throw invalid('planned_until', texts.endsFirst);
    if (job.status === 'scheduled' && plannedText(job) === plannedText(planning)) return;
    const planned = await changeJob(tx, actor, job, {
      ...planning,
      action: 'planned',
      status: 'scheduled',
      handed_over: 0,
      plannings: job.plannings + 1,
      details: planning,
    });
    await tellBoth(tx, actor, planned, news.planned(plannedText(planning)));
  });
}
