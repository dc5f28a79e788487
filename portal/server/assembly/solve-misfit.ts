import type * as api from '../../../shared/api/assembly/assembly.ts';
import type { InputOf } from '../../../shared/api/endpoint.ts';
import type { Actor } from '../core/actor.ts';
import { found } from '../core/http/errors.ts';
import type { Services } from '../core/services.ts';
import { addComment } from './add-comment.ts';
import { misfitsOf, setClosed } from './misfits.ts';
import { changeJob, withJob } from './stored-job.ts';
import { tellBoth } from './tell.ts';
import { news } from './texts.ts';

export function solveMisfit(
  services: Services,
  actor: Actor,
  { id, misfit_id, comment }: InputOf<typeof api.solveMisfit>,
): Promise<void> {
  return withJob(services, actor, id, async (tx, job) => {
    const { closed, line_id } = found((await misfitsOf(tx, job)).find((misfit) => misfit.id === misfit_id));
    if (closed) return;
    await setClosed(tx, misfit_id, 'solved');
    await addComment(tx, actor, job, comment);
    const settled = job.status === 'measuring_error' && job.open_misfits === 1;
    const now = await changeJob(tx, actor, job, {
      action: 'misfit_solved',
      ...(settled && { status: job.planned_date ? 'scheduled' : 'pending' }),
      details: { line_id },
    });
    await tellBoth(tx, actor, now, news.solved(comment));
  });
}
