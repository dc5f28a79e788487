import { MAX_ASSEMBLY_COMMENTS } from '../../../shared/api/assembly/assembly-order.ts';
import { invalid } from '../core/http/errors.ts';
import { type Services, timestamp } from '../core/services.ts';
import type { Job } from './stored-job.ts';
import { texts } from './texts.ts';

/** Comments are only ever added, so dealer and partner cannot overwrite each other. */
export async function addComment(tx: Services, user: { id: number }, job: Job, text: string): Promise<number> {
  const earlier = await tx.db.selectFrom('assembly_comments').select('id').where('assembly_id', '=', job.id).execute();
  if (earlier.length >= MAX_ASSEMBLY_COMMENTS) throw invalid('comment', texts.tooManyComments(MAX_ASSEMBLY_COMMENTS));
  const { id } = await tx.db
    .insertInto('assembly_comments')
    .values({ assembly_id: job.id, user_id: user.id, text, created_at: timestamp(tx) })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}
