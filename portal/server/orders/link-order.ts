import { mayEnter } from '../../../shared/api/access.ts';
import { LEAD_ELSEWHERE, NO_LEAD } from '../../../shared/api/leads/leads.ts';
import type { CompanyActor } from '../core/actor.ts';
import { lock } from '../core/db/transaction.ts';
import { type Bit, bit } from '../core/db/values.ts';
import { forbidden } from '../core/http/errors.ts';
import { record } from '../core/record.ts';
import type { Services } from '../core/services.ts';
import { linkingLead, unlinkedLead } from '../leads/set-status.ts';
import { findOrder } from './read-orders.ts';

export async function setOrderLead(
  { db }: Services,
  id: number,
  lead: { lead_id: number | null; lead_elsewhere: Bit },
): Promise<void> {
  await db.updateTable('orders').set(lead).where('id', '=', id).execute();
}

/** `lead` is what a lead picker holds. A lead that was still open counts as picked up. */
export async function linkOrder(tx: Services, actor: CompanyActor, orderId: number, lead: number): Promise<void> {
  if (lead === NO_LEAD) return;
  if (!mayEnter(actor, 'leads')) throw forbidden();
  const companyId = actor.company.id;
  const lead_id = lead === LEAD_ELSEWHERE ? null : lead;
  await lock(tx, `order ${orderId}`);
  const before = await findOrder(tx, companyId, orderId);
  if (lead_id) await linkingLead(tx, actor, { companyId, id: lead_id }, 'order');
  await setOrderLead(tx, orderId, { lead_id, lead_elsewhere: bit(!lead_id) });
  if (before.lead_id) await unlinkedLead(tx, actor, { companyId, id: before.lead_id });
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
