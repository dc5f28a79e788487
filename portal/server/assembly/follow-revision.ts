import { changeLines } from '../../../shared/orders/revisions.ts';
import type { Reaction } from '../core/record.ts';
import { jobIdOfOrder } from '../orders/assembly-of.ts';
import { revisionsOf } from '../orders/revisions/stored-revisions.ts';
import { withJob } from './stored-job.ts';
import { tellPartner } from './tell.ts';
import { news } from './texts.ts';

/** A job reads its lines from the order, so only the fitter must be told. Charges are none of their business. */
export const followRevision: Reaction = async (services, author, { subject_id: orderId, details = {} }) => {
  const id = orderId && (await jobIdOfOrder(services, orderId));
  if (!orderId || !id) return;
  const revisions = await revisionsOf(services, { id: orderId, revision: Number(details.revision) });
  const changes = revisions.at(-1)?.changes.filter(({ line_id }) => line_id !== null) ?? [];
  if (changes.length === 0) return;
  await withJob(services, null, id, (tx, job) =>
    tellPartner(tx, author, job, news.revised(changes.flatMap(changeLines))),
  );
};
