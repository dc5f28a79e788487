import { LeadChanges } from '../../../shared/api/leads/leads.ts';
import type { CompanyActor } from '../core/actor.ts';
import { lock } from '../core/db/transaction.ts';
import { mergeEdit } from '../core/http/edit.ts';
import { found } from '../core/http/errors.ts';
import { record } from '../core/record.ts';
import type { Services } from '../core/services.ts';
import { CUSTOMER_FIELDS, changeCustomer } from '../customers/customers.ts';
import { findLead } from './read-leads.ts';
import { setStatus } from './set-status.ts';

export async function changeLead(tx: Services, actor: CompanyActor, given: LeadChanges): Promise<void> {
  const companyId = actor.company.id;
  const { id } = given;
  await lock(tx, `lead ${id}`);
  const lead = found(await findLead(tx, companyId, id));
  const input = mergeEdit(LeadChanges, given, { ...lead, customer: { ...lead } });

  // A lead as it was read names its customer twice. Whichever of the two differs is the change.
  const flat = { ...input, postcode: input.postcode ?? input.zipcode, country: input.country ?? input.country_code };
  const changes = CUSTOMER_FIELDS.flatMap((name) => {
    const value = [input.customer?.[name], flat[name]].find((given) => given !== undefined && given !== lead[name]);
    return value === undefined ? [] : [[name, value]];
  });
  if (changes.length) await changeCustomer(tx, companyId, lead.customer_id, Object.fromEntries(changes));

  const { comment = lead.comment, note = lead.note } = input;
  const written = Object.entries({ comment, note }).filter(([name, value]) => value !== lead[name as 'note']);
  if (written.length) await tx.db.updateTable('leads').set({ comment, note }).where('id', '=', id).execute();

  const fields = [...changes, ...written].map(([name]) => name);
  if (fields.length)
    await record(tx, actor, { action: 'lead.changed', subject_id: id, company_id: companyId, details: { fields } });
  if (input.status) await setStatus(tx, actor, { companyId, id }, input.status);
}
