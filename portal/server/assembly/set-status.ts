import * as api from '../../../shared/api/assembly/assembly.ts';
import type { InputOf } from '../../../shared/api/endpoint.ts';
import { lineName } from '../../../shared/text/names.ts';
import type { Actor } from '../core/actor.ts';
import { fromJson, toJson } from '../core/db/values.ts';
import { mergeEdit } from '../core/http/edit.ts';
import { invalid } from '../core/http/errors.ts';
import type { Services } from '../core/services.ts';
import { addComment } from './add-comment.ts';
import { jobLines } from './read-job.ts';
import { changeJob, type Job, requireMayBecome, UNPLANNED, withJob } from './stored-job.ts';
import { tellAdviser, tellBoth } from './tell.ts';
import { news, texts } from './texts.ts';

type Input = InputOf<typeof api.setAssemblyStatus>;

/** A further report adds to the first, and is told too. */
async function reportMisfit(tx: Services, actor: Actor, job: Job, { line_ids = [], comment }: Input): Promise<void> {
  const lines = (await jobLines(tx, job)).filter(({ id }) => line_ids.includes(id));
  if (lines.length < new Set(line_ids).size) throw invalid('line_ids', texts.lineGone);
  if (job.status === 'measuring_error' && !comment && lines.every(({ misfit }) => misfit)) return;
  const misfits = toJson([...new Set([...fromJson(job.misfits), ...line_ids])]);
  const details = { line_ids };
  const now = await changeJob(tx, actor, job, {
    action: 'misfit_reported',
    status: 'measuring_error',
    misfits,
    details,
  });
  await tellAdviser(tx, actor, now, news.misfit(lines.map(lineName), comment));
}

export function setStatus(services: Services, actor: Actor, input: Input): Promise<void> {
  return withJob(services, actor, input.id, async (tx, job) => {
    const { status, comment } = mergeEdit(api.setAssemblyStatus.input, input, { status: job.status });
    requireMayBecome(job, status);
    if (comment) await addComment(tx, actor, job, comment);
    if (status === 'measuring_error') return reportMisfit(tx, actor, job, input);
    if (comment) await tellBoth(tx, actor, job, news.comment(comment));
    if (status === job.status) return;
    // Leaving a measuring error this way withdraws the report.
    const solved = status === 'installed' || job.status === 'measuring_error';
    const now = await changeJob(tx, actor, job, {
      action: 'status_changed',
      status,
      ...(status === 'pending' && UNPLANNED),
      ...(solved && { misfits: toJson<string[]>([]) }),
    });
    if (status === 'installed') await tellAdviser(tx, actor, now, news.installed);
    if (status === 'pending' && job.status === 'scheduled') await tellBoth(tx, actor, now, news.unplanned);
  });
}
