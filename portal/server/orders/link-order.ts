import { mayEnter } from '../../../shared/api/access.ts';
import { LEAD_ELSEWHERE, NO_LEAD } from '../../../shared/api/leads/leads.ts';
import type { CompanyActor } from '../core/actor.ts';
import { bit } from '../core/db/values.ts';
import { forbidden, found } from '../core/http/errors.ts';
import { record } from '../core/record.ts';
import type { Services } from '../core/services.ts';
import { setStatus } from '../leads/set-status.ts';

/** `lead` is what a lead picker holds. A lead that was still open counts as picked up. */
export async function linkOrder(tx: Services, actor: CompanyActor, orderId: number, lead: number): Promise<void> {
  if (lead === NO_LEAD) return;
  if (!mayEnter(actor, 'leads')) throw forbidden();
  const companyId = actor.company.id;
  const lead_id = lead === LEAD_ELSEWHERE ? null : lead;
  if (lead_id) await setStatus(tx, actor, { companyId, id: lead_id }, 'In behandeling', 'Niet opgepakt');
  found(
    await tx.db
      .updateTable('orders')
      .set({ lead_id, lead_elsewhere: bit(!lead_id) })
      .where('id', '=', orderId)
      .where('company_id', '=', companyId)
      .returning('id')
      .executeTakeFirst(),
  );
  await record(tx, actor, {
    action: 'order.lead_linked',
    subject_id: orderId,
    company_id: companyId,
    details: { lead_id },
  });
}

export async function unlinkLead({ db }: Services, leadId: number): Promise<void> {
  await db.updateTable('orders').set({ lead_id: null }).where('lead_id', '=', leadId).execute();
}
