import * as api from '../../../shared/api/assembly/assembly.ts';
import type { InputOf } from '../../../shared/api/endpoint.ts';
import { linesToFit } from '../../../shared/assembly/texts.ts';
import { lineName } from '../../../shared/text/names.ts';
import type { Actor } from '../core/actor.ts';
import { mergeEdit } from '../core/http/edit.ts';
import { conflict, invalid } from '../core/http/errors.ts';
import type { Services } from '../core/services.ts';
import { addComment } from './add-comment.ts';
import { addMisfits, openMisfits } from './misfits.ts';
import { jobLines } from './read-job.ts';
import { changeJob, type Job, requireMayBecome, UNPLANNED, withJob } from './stored-job.ts';
import { tellAdviser, tellBoth } from './tell.ts';
import { news, texts } from './texts.ts';

type Input = InputOf<typeof api.setAssemblyStatus>;

/** A further report adds to the first, and is told too. */
async function reportMisfit(tx: Services, actor: Actor, job: Job, { line_ids = [], comment }: Input): Promise<void> {
  const lines = linesToFit(await jobLines(tx, job)).filter(({ id }) => line_ids.includes(id));
  if (lines.length < new Set(line_ids).size) throw invalid('line_ids', texts.lineGone);
  const open = await openMisfits(tx, job);
  const commentId = comment ? await addComment(tx, actor, job, comment) : undefined;
  const fresh = lines.filter(({ id }) => comment || !open.some(({ line_id }) => line_id === id)).map(({ id }) => id);
  // Without a line, words only add to what is open.
  await addMisfits(tx, actor, job, lines.length === 0 && open.length === 0 ? [null] : fresh, commentId);
  if (job.status === 'measuring_error' && !comment && fresh.length === 0) return;
  const now = await changeJob(tx, actor, job, {
    action: 'misfit_reported',
    status: 'measuring_error',
    handed_over: 0,
    details: { line_ids },
  });
  await tellAdviser(tx, actor, now, news.misfit(lines.map(lineName), comment));
}

export function setStatus(services: Services, actor: Actor, input: Input): Promise<void> {
  return withJob(services, actor, input.id, async (tx, job) => {
    const { status, comment } = mergeEdit(api.setAssemblyStatus.input, input, { status: job.status });
    requireMayBecome(job, status);
    if (status === 'measuring_error') return reportMisfit(tx, actor, job, input);
    if (status === 'installed' && job.open_misfits > 0) throw conflict(texts.misfitOpen);
    if (comment) {
      await addComment(tx, actor, job, comment);
      await tellBoth(tx, actor, job, news.comment(comment));
    }
    if (status === job.status) return;
    const dropsDate = status === 'pending' && (job.status === 'scheduled' || input.drop_date);
    const now = await changeJob(tx, actor, job, { action: 'status_changed', status, ...(dropsDate && UNPLANNED) });
    if (status === 'installed') await tellAdviser(tx, actor, now, news.installed);
    else if (job.status === 'scheduled') await tellBoth(tx, actor, now, news.unplanned);
    else if (job.status !== 'pending')
      await tellBoth(tx, actor, now, news.reopened(job.status, status, job.open_misfits > 0));
  });
}
