import { holdOf } from '../../../shared/assembly/status.ts';
import type { Reaction } from '../core/record.ts';
import { jobIdOfOrder } from '../orders/assembly-of.ts';
import { addMisfits, misfitsOf, setClosed } from './misfits.ts';
import { changeJob, withJob } from './stored-job.ts';
import { tellBoth, tellPartner } from './tell.ts';
import { news } from './texts.ts';

/** Tells the fitter that the order of a job was released or cancelled. */
export const followOrder: Reaction = async (services, author, { subject_id: orderId, details = {} }) => {
  const cancelled = holdOf(String(details.status)) === 'cancelled';
  if (!orderId || !(cancelled || holdOf(String(details.from)) === 'measuring')) return;
  const id = await jobIdOfOrder(services, orderId);
  if (!id) return;
  await withJob(services, null, id, async (tx, job) => {
    if (job.order_id === orderId) return tellPartner(tx, author, job, cancelled ? news.cancelled : news.released);
    if (job.handed_over) return;
    // The line that it would replace still does not fit.
    const replacement = tx.db.selectFrom('assembly_replacements').select('line_id').where('order_id', '=', orderId);
    const { line_id } = await replacement.executeTakeFirstOrThrow();
    const report = (await misfitsOf(tx, job)).findLast((misfit) => misfit.line_id === line_id);
    if (report) await setClosed(tx, report.id, null);
    else await addMisfits(tx, { id: job.adviser_id }, job, [line_id]);
    const again = await changeJob(tx, author, job, { action: 'replacement_cancelled', status: 'measuring_error' });
    await tellBoth(tx, author, again, news.replacementCancelled);
  });
};
