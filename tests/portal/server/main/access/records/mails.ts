import { sendMail } from '../../../../../../portal/server/core/mail/send-mail.ts';
import { hideUndeliveredMail, resendMail } from '../../../../../../shared/api/customers/undelivered.ts';
import { owned } from '../entries.ts';

async function failedMail({ server: { services, db, ids } }) {
  const origin = { company_id: ids.company, path: '/lead/1' };
  await sendMail(services, { to: 'klant@example.com', subject: 'Hoi', blocks: [], origin });
  const { id } = await db.selectFrom('outbox').select('id').orderBy('id', 'desc').executeTakeFirst();
  await db.updateTable('outbox').set({ status: 'failed', last_error: '550' }).where('id', '=', id).execute();
  return { id };
}

export default [owned(resendMail, failedMail), owned(hideUndeliveredMail, failedMail)];
