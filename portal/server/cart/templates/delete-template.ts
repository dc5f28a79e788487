import type { CompanyActor } from '../../core/actor.ts';
import { inTransaction } from '../../core/db/transaction.ts';
import { found } from '../../core/http/errors.ts';
import { record } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import { texts } from './texts.ts';

export function deleteTemplate(services: Services, actor: CompanyActor, id: number): Promise<void> {
  return inTransaction(services, async (tx) => {
    const company_id = actor.company.id;
    const own = tx.db.deleteFrom('templates').where('id', '=', id).where('company_id', '=', company_id);
    found(await own.returning('id').executeTakeFirst(), texts.gone);
    await record(tx, actor, { action: 'template.deleted', subject_id: id, company_id });
  });
}
