import type { Progress } from '../../../../shared/api/progress.ts';
import type { Actor } from '../../core/actor.ts';
import { inTransaction, lock } from '../../core/db/transaction.ts';
import { batches, fromJson, type Json } from '../../core/db/values.ts';
import { mailTask } from '../../core/mail/send-mail.ts';
import { enqueue, type Task } from '../../core/outbox/outbox.ts';
import { type Services, timestamp } from '../../core/services.ts';
import { liveTokens } from '../tokens.ts';
import { findUser } from '../users.ts';
import { mailUserLink } from './invite.ts';
import { notInvitedIds } from './read-users.ts';

interface Round {
  author: Pick<Actor, 'id' | 'impersonatorId'>;
  /** The users who have yet to be written to. */
  ids: number[];
  total: number;
}

const AT_A_TIME = 10;
const TURN = 'invite waiting';

async function writeTo(tx: Services, author: Round['author'], id: number): Promise<void> {
  const user = await findUser(tx, { id });
  // A task can run twice, and the desk can have invited someone by hand since.
  if (!user || user.password_hash || (await liveTokens(tx, id, 'invitation')).length > 0) return;
  if (user.admitted) await mailUserLink(tx, author, id);
  else await tx.db.updateTable('users').set({ invited_at: null }).where('id', '=', id).execute();
}

/** Writes a few and joins the mails' line again, so that an order's mail never stands behind thousands of these. */
export const invitationsTask: Task<Round> = {
  kind: 'invitations',
  behind: mailTask.kind,
  run: (services, { author, ids, total }) =>
    inTransaction(services, async (tx) => {
      await lock(tx, TURN);
      for (const id of ids.slice(0, AT_A_TIME)) await writeTo(tx, author, id);
      if (ids.length > AT_A_TIME) await enqueue(tx, invitationsTask, { author, ids: ids.slice(AT_A_TIME), total });
    }),
};

/** All are invited in one transaction, or none. Their mails follow from the outbox. */
export function inviteWaiting(services: Services, { id, impersonatorId }: Actor): Promise<number> {
  return inTransaction(services, async (tx) => {
    await lock(tx, TURN);
    const ids = await notInvitedIds(tx);
    for (const some of batches(ids, 500))
      await tx.db
        .updateTable('users')
        .set({ invited_at: timestamp(tx) })
        .where('id', 'in', some)
        .execute();
    if (ids.length > 0) await enqueue(tx, invitationsTask, { author: { id, impersonatorId }, ids, total: ids.length });
    return ids.length;
  });
}

export async function invitationProgress({ db }: Services): Promise<Progress> {
  const rows = await db
    .selectFrom('outbox')
    .select('payload')
    .where('status', '=', 'pending')
    .where('kind', '=', invitationsTask.kind)
    .orderBy('id', 'desc')
    .limit(1)
    .execute();
  const { ids = [], total = 0 } = rows[0]?.payload ? fromJson(rows[0].payload as Json<Round>) : {};
  return { done: total - ids.length, total };
}
