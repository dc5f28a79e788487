import type { LeadStatus } from '../../../shared/api/leads/leads.ts';
import { lock } from '../core/db/transaction.ts';
import { found } from '../core/http/errors.ts';
import { type Author, record } from '../core/record.ts';
import type { Services } from '../core/services.ts';

/** With `onlyFrom`, a lead that has another status keeps it. Another company's lead is a 404. */
export async function setStatus(
  tx: Services,
  author: Author,
  { companyId, id }: { companyId: number; id: number },
  status: LeadStatus,
  onlyFrom?: LeadStatus,
): Promise<void> {
  await lock(tx, `lead ${id}`);
  const { status: from } = found(
    await tx.db
      .selectFrom('leads')
      .select('status')
      .where('id', '=', id)
      .where('company_id', '=', companyId)
      .executeTakeFirst(),
  );
  if (from === status || (onlyFrom && from !== onlyFrom)) return;
  await tx.db.updateTable('leads').set({ status }).where('id', '=', id).execute();
  await record(tx, author, {
    action: 'lead.status_changed',
    subject_id: id,
    company_id: companyId,
    details: { from, to: status },
  });
}
