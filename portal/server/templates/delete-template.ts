import type { CompanyActor } from '../accounts/actor.ts';
import { record } from '../audit/record.ts';
import { inTransaction } from '../db/transaction.ts';
import { found } from '../http/errors.ts';
import type { Services } from '../services.ts';
import { texts } from './texts.ts';

export function deleteTemplate(services: Services, actor: CompanyActor, id: number): Promise<void> {
  return inTransaction(services, async (tx) => {
    const company_id = actor.company.id;
    const own = tx.db.deleteFrom('templates').where('id', '=', id).where('company_id', '=', company_id);
    found(await own.returning('id').executeTakeFirst(), texts.gone);
    await record(tx, actor, { action: 'template.deleted', subject_id: id, company_id });
  });
}
