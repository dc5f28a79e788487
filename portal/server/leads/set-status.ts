import type { LeadStatus } from '../../../shared/api/leads/leads.ts';
import { lock } from '../core/db/transaction.ts';
import { found } from '../core/http/errors.ts';
import { type Author, record } from '../core/record.ts';
import type { Services } from '../core/services.ts';

/** Another company's lead is a 404. */
interface LeadKey {
  companyId: number;
  id: number;
}

interface Standing {
  status: LeadStatus;
  own_status: LeadStatus | null;
}

async function change(
  tx: Services,
  author: Author,
  { companyId, id }: LeadKey,
  next: (now: Standing) => Standing | Promise<Standing>,
): Promise<void> {
  await lock(tx, `lead ${id}`);
  const lead = tx.db.selectFrom('leads').select(['status', 'own_status']).where('id', '=', id);
  const before = found(await lead.where('company_id', '=', companyId).executeTakeFirst());
  const after = await next(before);
  await tx.db.updateTable('leads').set(after).where('id', '=', id).execute();
  if (after.status === before.status) return;
  const details = { from: before.status, to: after.status };
  await record(tx, author, { action: 'lead.status_changed', subject_id: id, company_id: companyId, details });
}

/** By hand. */
export function setStatus(tx: Services, author: Author, key: LeadKey, status: LeadStatus): Promise<void> {
  return change(tx, author, key, (now) => (now.status === status ? now : { status, own_status: null }));
}

/** A quote or an order is being linked to it. `pickedUp` is for a quote made from it, which can be no slip. */
export function linkingLead(
  tx: Services,
  author: Author,
  key: LeadKey,
  to: 'quote' | 'order',
  pickedUp = false,
): Promise<void> {
  return change(tx, author, key, ({ status, own_status }) => ({
    status: to === 'quote' ? 'Offerte' : status === 'Niet opgepakt' ? 'In behandeling' : status,
    own_status: pickedUp ? 'In behandeling' : (own_status ?? status),
  }));
}

/** Call it once a quote or an order no longer names the lead: it gets the status that it would have had without. */
export function unlinkedLead(tx: Services, author: Author, key: LeadKey): Promise<void> {
  const names = (table: 'quotes' | 'orders'): Promise<unknown> =>
    tx.db.selectFrom(table).select('id').where('lead_id', '=', key.id).limit(1).executeTakeFirst();
  return change(tx, author, key, async (now) => {
    const { own_status } = now;
    if (own_status === null || (await names('quotes'))) return now;
    if (!(await names('orders'))) return { status: own_status, own_status: null };
    return { status: own_status === 'Niet opgepakt' ? 'In behandeling' : own_status, own_status };
  });
}
