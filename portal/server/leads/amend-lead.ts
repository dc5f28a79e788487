import { type CustomerFields, customerName } from '../../../shared/api/customers/customers.ts';
import type { LeadReceipt, QuoteRequest } from '../../../shared/api/leads/checkout.ts';
import { MAX_COMMENT } from '../../../shared/api/limits.ts';
import type { Line } from '../../../shared/api/line.ts';
import { same } from '../../../shared/api/values.ts';
import { addressLines } from '../../../shared/text/address.ts';
import { formatDateTime } from '../../../shared/text/dates.ts';
import { lock } from '../core/db/transaction.ts';
import { bit, fromJson } from '../core/db/values.ts';
import { removeFile } from '../core/files/files.ts';
import { record } from '../core/record.ts';
import { DAY, type Services, timestamp } from '../core/services.ts';
import { CUSTOMER_FIELDS, changeCustomer, countryOf } from '../customers/customers.ts';
import { billColumns, type NewLead } from './create-lead.ts';
import { addLeadLines, leadLines } from './lead-lines.ts';
import { findLead, type StoredLead } from './read-leads.ts';
import { inBrief } from './request-mails.ts';
import { texts } from './texts.ts';

export type Earlier = StoredLead & { lines: Line[] };

/** The lead that this ticket made within a day, unless the request is another person's for other products. */
export async function earlierLead(
  tx: Services,
  companyId: number,
  ticket: string,
  request: QuoteRequest,
): Promise<Earlier | undefined> {
  const made = await tx.db
    .selectFrom('leads')
    .select('id')
    .where('ticket', '=', ticket)
    .where('created_at', '>', timestamp(tx, -DAY))
    .executeTakeFirst();
  if (!made) return undefined;
  await lock(tx, `lead ${made.id}`);
  const [lead, lines] = [await findLead(tx, companyId, made.id), await leadLines(tx, made.id)];
  const related = lead?.email === request.email || request.lines.some(({ id }) => lines.some((line) => line.id === id));
  return lead && related ? { ...lead, lines } : undefined;
}

function inWords(lead: CustomerFields & Pick<Earlier, 'comment' | 'lines'>): [label: string, value: string][] {
  return [
    [texts.name, [customerName(lead), lead.company].filter(Boolean).join(', ')],
    [texts.email, lead.email],
    [texts.phone, lead.phone_number],
    [texts.address, addressLines(lead).join(', ')],
    [texts.comment, lead.comment],
    [texts.products, lead.lines.map(inBrief).join('; ')],
  ];
}

/** Makes a lead what its visitor sent last. What that replaces, a dealer's correction perhaps, goes to the note. */
export async function amendLead(tx: Services, lead: Earlier, next: NewLead): Promise<LeadReceipt> {
  const { id, number, company_id } = lead;
  const { lines = [], charges = [], comment = lead.comment, pricesShown = true, fingerprint } = next;
  const country = next.customer.country ?? countryOf(next.customer.postcode);
  const customer = await changeCustomer(tx, company_id, lead.customer_id, { ...next.customer, country });
  const now = new Map(inWords({ ...customer, comment, lines }));
  const replaced = inWords(lead).filter(([label, value]) => value && value !== now.get(label));
  const added = replaced.length > 0 && texts.amendedNote(formatDateTime(timestamp(tx)), replaced);
  if (lead.impression) await removeFile(tx, fromJson(lead.impression).path);
  await tx.db
    .updateTable('leads')
    .set({
      ...billColumns(number, lines, charges),
      ...{ comment, fingerprint, prices_shown: bit(pricesShown) },
      note: [lead.note, added].filter(Boolean).join('\n\n').slice(0, MAX_COMMENT),
      // The earlier PDF stays among its files, since a mail may still wait for it.
      ...{ impression: null, pdf_path: null, announced_at: null },
    })
    .where('id', '=', id)
    .execute();
  await tx.db.deleteFrom('lead_lines').where('lead_id', '=', id).execute();
  await addLeadLines(tx, id, lines);

  const fields = [
    ...CUSTOMER_FIELDS.filter((name) => customer[name] !== lead[name]),
    ...(comment === lead.comment ? [] : ['comment']),
    ...(same(lines, lead.lines) ? [] : ['lines']),
  ];
  await record(tx, null, { action: 'lead.changed', subject_id: id, company_id, details: { fields } });
  return { id, number };
}
