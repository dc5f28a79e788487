import { type Expression, type ExpressionBuilder, type SqlBool, sql } from 'kysely';
import type { Page } from '../../../../shared/api/fields.ts';
import type { FailedMail } from '../../../../shared/api/office/oversight.ts';
import { type ListInput, listPage } from '../../core/db/list.ts';
import type { Tables } from '../../core/db/schema.ts';
import { inTransaction } from '../../core/db/transaction.ts';
import { conflict } from '../../core/http/errors.ts';
import { mailTask } from '../../core/mail/send-mail.ts';
import { type Author, record } from '../../core/record.ts';
import { type Services, timestamp } from '../../core/services.ts';
import { texts } from './texts.ts';

/** Also while Lamel still tries by itself, which takes two days. */
function hasFailed(eb: ExpressionBuilder<Tables, 'outbox'>): Expression<SqlBool> {
  return eb.and([
    eb('status', 'in', ['pending', 'failed']),
    eb('kind', '=', mailTask.kind),
    eb('last_error', 'is not', null),
  ]);
}

export function listFailedMails({ db }: Services, input: ListInput): Promise<Page<FailedMail>> {
  const query = db
    .selectFrom('outbox')
    .select(['id', 'label', 'status', 'last_error', 'due_at', 'created_at', 'company_id', 'path'])
    .where(hasFailed);
  return listPage(query, input, { id: 'id', sorts: { created_at: 'created_at' } }, (row) => {
    const [to = '', ...subject] = row.label.split(': ');
    return {
      id: row.id,
      to,
      subject: subject.join(': '),
      error: row.last_error ?? '',
      created_at: row.created_at,
      href: row.company_id === null ? row.path : null,
      next_attempt_at: row.status === 'pending' ? row.due_at : null,
    };
  });
}

/** A mail leaves the list until it fails again, so a second click finds nothing to send twice. */
export function retryMails(services: Services, author: Author, ids?: number[]): Promise<{ count: number }> {
  return inTransaction(services, async (tx) => {
    const attempts = sql<number>`case when status = 'failed' then 0 else attempts end`;
    const all = tx.db
      .updateTable('outbox')
      .set({ attempts, status: 'pending', last_error: null, due_at: timestamp(tx) })
      .where(hasFailed);
    const { numUpdatedRows } = await (ids ? all.where('id', 'in', [0, ...ids]) : all).executeTakeFirst();
    const count = Number(numUpdatedRows);
    if (count) await record(tx, author, { action: 'mail.retried', details: { count } });
    tx.signals.emit('outbox');
    return { count };
  });
}

/** The row stays, since its record must not read as if the mail had arrived. */
export function dismissMail(services: Services, author: Author, id: number): Promise<void> {
  return inTransaction(services, async (tx) => {
    const removed = await tx.db
      .updateTable('outbox')
      .set({ status: 'failed', payload: null, last_error: null })
      .where(hasFailed)
      .where('id', '=', id)
      .executeTakeFirst();
    if (!removed.numUpdatedRows) throw conflict(texts.noLongerFailed);
    await record(tx, author, { action: 'mail.dismissed', subject_id: id });
  });
}
