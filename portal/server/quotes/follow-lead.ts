import { type Author, record } from '../core/record.ts';
import type { Services } from '../core/services.ts';
import { unlinkedLead } from '../leads/set-status.ts';
import { setOrderLead } from '../orders/link-order.ts';
import type { QuoteRecord } from './stored-quote.ts';

/** After a saved change of a quote's lead: its order moves along, and the former lead is free again. */
export async function followLead(tx: Services, author: Author, before: QuoteRecord, after: QuoteRecord): Promise<void> {
  const { id, number, company_id, lead_id, lead_elsewhere } = after;
  if (lead_id === before.lead_id && lead_elsewhere === before.lead_elsewhere) return;
  const closing = await tx.db.selectFrom('closings').select('order_id').where('quote_id', '=', id).executeTakeFirst();
  if (closing) await setOrderLead(tx, closing.order_id, { lead_id, lead_elsewhere });
  await record(tx, author, { action: 'quote.lead_linked', subject_id: id, company_id, details: { number, lead_id } });
  if (before.lead_id) await unlinkedLead(tx, author, { companyId: company_id, id: before.lead_id });
}
