import * as api from '../../../shared/api/content/content-admin.ts';
import type { InputOf } from '../../../shared/api/endpoint.ts';
import type { Page } from '../../../shared/api/fields.ts';
import { dayOf } from '../../../shared/text/dates.ts';
import { type ListInput, listPage } from '../core/db/list.ts';
import { bit } from '../core/db/values.ts';
import { mergeEdit } from '../core/http/edit.ts';
import { invalid } from '../core/http/errors.ts';
import { type Author, record } from '../core/record.ts';
import { type Services, timestamp } from '../core/services.ts';
import { lockContent, stillThere } from './revision.ts';
import { excerptOf, sanitise } from './sanitise.ts';
import { texts } from './texts.ts';

export function listBroadcasts(services: Services, input: ListInput): Promise<Page<api.Broadcast>> {
  const query = services.db
    .selectFrom('notifications as n')
    .leftJoin('companies', 'companies.id', 'n.company_id')
    .select(['n.id', 'content', 'company_id', 'name as company_name', 'can_be_deleted', 'last_day', 'n.created_at'])
    .select((eb) =>
      eb
        .selectFrom('notification_views')
        .select(eb.fn.countAll().as('views'))
        .whereRef('notification_id', '=', 'n.id')
        .as('views'),
    )
    .where('n.user_id', 'is', null);
  return listPage(query, input, { sorts: { created_at: 'n.created_at' }, id: 'n.id' }, (row) => ({
    ...row,
    excerpt: excerptOf(row.content),
    can_be_deleted: row.can_be_deleted === 1,
    views: Number(row.views),
  }));
}

export async function saveBroadcast(
  tx: Services,
  author: Author,
  { id, ...given }: InputOf<typeof api.saveBroadcast>,
): Promise<{ id: number }> {
  await lockContent(tx);
  const staffs = tx.db.selectFrom('notifications').selectAll().where('user_id', 'is', null);
  const before = id && stillThere(await staffs.where('id', '=', id).executeTakeFirst());
  const stored = before ? { ...before, can_be_deleted: before.can_be_deleted === 1 } : {};
  const { company_id, last_day, ...input } = mergeEdit(api.saveBroadcast.input, given, stored);
  if (!id && last_day && last_day < dayOf(tx.now())) throw invalid('last_day', texts.dayPassed);
  if (company_id && !(await tx.db.selectFrom('companies').select('id').where('id', '=', company_id).executeTakeFirst()))
    throw invalid('company_id', texts.unknownDealer);
  const content = await sanitise('content', input.content);
  const values = { content, company_id, last_day, can_be_deleted: bit(input.can_be_deleted) };
  const write = id
    ? tx.db.updateTable('notifications').set(values).where('id', '=', id).returning('id')
    : tx.db
        .insertInto('notifications')
        .values({ ...values, created_at: timestamp(tx) })
        .returning('id');
  const saved = stillThere(await write.executeTakeFirst());
  await record(tx, author, { action: 'notification.saved', subject_id: saved.id, company_id });
  return saved;
}

export async function removeBroadcast(tx: Services, author: Author, id: number): Promise<void> {
  const remove = tx.db.deleteFrom('notifications').where('id', '=', id).where('user_id', 'is', null);
  const { company_id } = stillThere(await remove.returning('company_id').executeTakeFirst());
  await record(tx, author, { action: 'notification.removed', subject_id: id, company_id });
}
