import { mayEnter } from '../../../shared/api/access.ts';
import { inTransaction } from '../core/db/transaction.ts';
import { fromJson } from '../core/db/values.ts';
import { storeFile } from '../core/files/files.ts';
import type { Downloadable } from '../core/http/download.ts';
import { sendMail } from '../core/mail/send-mail.ts';
import { notify } from '../core/notify.ts';
import type { Task } from '../core/outbox/outbox.ts';
import { type Services, timestamp } from '../core/services.ts';
import { dealerMail, visitorMail } from './request-mails.ts';
import { type Request, readRequest, requestPdf } from './request-pdf.ts';
import { texts } from './texts.ts';

/** After this many failures the mails go without the PDF: a lead is worth less by the hour. */
const PDF_ATTEMPTS = 3;

interface Copies<T> {
  dealer: T;
  visitor: T;
}

/** Anyone can type any address in the form, so the visitor's copy has no photo. */
async function makePdfs(services: Services, request: Request): Promise<Copies<Downloadable>> {
  const dealer = await requestPdf(services, request);
  if (!request.lead.impression) return { dealer, visitor: dealer };
  return { dealer, visitor: await requestPdf(services, { ...request, lead: { ...request.lead, impression: null } }) };
}

async function keepPdfs(tx: Services, { lead }: Request, pdfs: Copies<Downloadable>): Promise<Copies<string[]>> {
  const keep = (pdf: Downloadable): Promise<string> =>
    storeFile(tx, { ...pdf, kind: 'lead', owner_id: lead.id, company_id: lead.company_id });
  const pdf_path = await keep(pdfs.dealer);
  await tx.db.updateTable('leads').set({ pdf_path }).where('id', '=', lead.id).execute();
  return { dealer: [pdf_path], visitor: [pdfs.visitor === pdfs.dealer ? pdf_path : await keep(pdfs.visitor)] };
}

async function tell(tx: Services, request: Request, files: Copies<string[]>): Promise<void> {
  const { lead, dealer } = request;
  const users = await tx.db
    .selectFrom('users')
    .select(['id', 'email', 'roles'])
    .where('company_id', '=', dealer.id)
    .where('active', '=', 1)
    .orderBy('id')
    .execute();
  const company = { leads_enabled: true, quotes_enabled: true };
  const sellers = users.filter(({ roles }) => mayEnter({ roles: fromJson(roles), company }, 'leads'));
  const mailboxes = dealer.email ? [dealer.email] : sellers.map(({ email }) => email);

  for (const to of mailboxes) {
    const attachments = files.dealer;
    await sendMail(tx, { ...dealerMail(request, tx.config.publicUrl), to, replyTo: lead.email, attachments });
  }
  if (lead.email) {
    const attachments = files.visitor;
    const mail = visitorMail(request, attachments.length > 0);
    const origin = dealer.leads_enabled
      ? { company_id: dealer.id, path: `/lead/${lead.id}`, customer_id: lead.customer_id }
      : undefined;
    await sendMail(tx, { ...mail, to: lead.email, sender: dealer.name, replyTo: mailboxes[0], attachments, origin });
  }
  if (!dealer.leads_enabled) return;
  const ids = sellers.map(({ id }) => id);
  const text = request.amended ? texts.amendedNotification : texts.notification;
  await notify(tx, ids, text(lead.number, lead.products), `/lead/${lead.id}`);
}

/** Makes the PDF of a request and tells the dealer and the visitor, after the visitor has had their answer. */
export const announceTask: Task<{ companyId: number; id: number; amended?: boolean }> = {
  kind: 'lead.announce',
  async run(services, key, attempt): Promise<void> {
    const request = await readRequest(services, key.companyId, key.id);
    if (!request || request.lead.announced_at) return;
    const pdfs = attempt.number > PDF_ATTEMPTS ? null : await makePdfs(services, request);
    await inTransaction(services, async (tx) => {
      // A task can run twice; the conditional update picks one winner.
      const won = await tx.db
        .updateTable('leads')
        .set({ announced_at: timestamp(tx) })
        .where('id', '=', key.id)
        .where('announced_at', 'is', null)
        // The visitor may have changed it meanwhile, which has a task of its own.
        .where('fingerprint', request.lead.fingerprint ? '=' : 'is', request.lead.fingerprint)
        .executeTakeFirst();
      if (!won.numUpdatedRows) return;
      const files = pdfs ? await keepPdfs(tx, request, pdfs) : { dealer: [], visitor: [] };
      await tell(tx, { ...request, amended: key.amended }, files);
    });
  },
};
