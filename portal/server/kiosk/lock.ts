import type { CompanyActor } from '../core/actor.ts';
import { bit } from '../core/db/values.ts';
import { record } from '../core/record.ts';
import { DAY, HOUR, type Services, timestamp } from '../core/services.ts';

/** A showroom's tablet runs for weeks; the portal that it opens onto afterwards, for a working day. */
const LOCKED_MS = 30 * DAY;
const UNLOCKED_MS = 12 * HOUR;

export async function setLock(tx: Services, actor: CompanyActor, locked: boolean): Promise<void> {
  const changed = await tx.db
    .updateTable('sessions')
    .set({ kiosk: bit(locked), expires_at: timestamp(tx, locked ? LOCKED_MS : UNLOCKED_MS) })
    .where('id', '=', actor.sessionId)
    .where('kiosk', '=', bit(!locked))
    .executeTakeFirst();
  if (!changed.numUpdatedRows) return;
  const action = locked ? 'user.kiosk_started' : 'user.kiosk_left';
  await record(tx, actor, { action, subject_id: actor.id, company_id: actor.company.id });
}
