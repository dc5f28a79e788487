import type { Selectable, SelectQueryBuilder } from 'kysely';
import type { UndeliveredMail } from '../../../shared/api/customers/undelivered.ts';
import type { CompanyActor } from '../core/actor.ts';
import type { OutboxTable, Tables } from '../core/db/schema.ts';
import { inTransaction, lock } from '../core/db/transaction.ts';
import { fromJson } from '../core/db/values.ts';
import { found, invalid } from '../core/http/errors.ts';
import { throttle } from '../core/http/throttle.ts';
import { type Mail, sendMail } from '../core/mail/send-mail.ts';
import { record } from '../core/record.ts';
import { HOUR, type Services } from '../core/services.ts';
import { changeCustomer } from './customers.ts';
import { texts } from './texts.ts';

type Row = Selectable<OutboxTable>;

const RESEND_RATE = { limit: 100, windowMs: HOUR };

function failed({ db }: Services, { company }: CompanyActor): SelectQueryBuilder<Tables, 'outbox', Row> {
  const own = db.selectFrom('outbox').selectAll().where('company_id', '=', company.id);
  return own.where('status', '=', 'failed').where('last_error', 'is not', null);
}

const mailOf = ({ payload }: Row): Mail => fromJson(found(payload)) as Mail;

export async function listUndelivered(
  services: Services,
  actor: CompanyActor,
  path: string,
): Promise<UndeliveredMail[]> {
  const rows = await failed(services, actor).where('path', '=', path).orderBy('id').limit(10).execute();
  return rows.map((row) => {
    const { to, subject, origin } = mailOf(row);
    return { id: row.id, to, subject, error: row.last_error ?? '', readdressable: !!origin?.customer_id };
  });
}

async function take(tx: Services, actor: CompanyActor, id: number): Promise<Mail> {
  await lock(tx, `mail ${id}`);
  return mailOf(found(await failed(tx, actor).where('id', '=', id).executeTakeFirst(), texts.mailGone));
}

export async function resend(services: Services, actor: CompanyActor, id: number, given?: string): Promise<void> {
  const company_id = actor.company.id;
  await throttle(services, `resent mail ${company_id}`, RESEND_RATE);
  await inTransaction(services, async (tx) => {
    const mail = await take(tx, actor, id);
    const origin = found(mail.origin);
    const to = given ?? mail.to;
    await tx.db.deleteFrom('outbox').where('id', '=', id).execute();
    await sendMail(tx, { ...mail, to, origin: { ...origin, user_id: actor.id } });
    if (to === mail.to) return record(tx, actor, { action: 'mail.retried', company_id, details: { count: 1 } });
    if (!origin.customer_id) throw invalid('to', texts.fixedAddress);
    await changeCustomer(tx, company_id, origin.customer_id, { email: to });
    await record(tx, actor, { action: 'mail.readdressed', company_id, details: { path: origin.path } });
  });
}

/** The row stays, since the mail still did not arrive. */
export function hide(services: Services, actor: CompanyActor, id: number): Promise<void> {
  return inTransaction(services, async (tx) => {
    await take(tx, actor, id);
    await tx.db.updateTable('outbox').set({ payload: null, last_error: null }).where('id', '=', id).execute();
    await record(tx, actor, { action: 'mail.dismissed', subject_id: id, company_id: actor.company.id });
  });
}
