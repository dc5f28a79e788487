import { customerName } from '../../../shared/api/customers/customers.ts';
import { assemblyPath } from '../../../shared/assembly/status.ts';
import { desiredText, plannedText } from '../../../shared/assembly/texts.ts';
import { addressLines } from '../../../shared/text/address.ts';
import type { MailBlock } from '../core/mail/render.ts';
import { sendMail } from '../core/mail/send-mail.ts';
import { notify } from '../core/notify.ts';
import type { Author } from '../core/record.ts';
import type { Services } from '../core/services.ts';
import { activeUser } from '../orders/assembly-of.ts';
import { adviserOf } from './people.ts';
import type { Job } from './stored-job.ts';
import { labels, type News, news } from './texts.ts';

const headline = (job: Job, { subject }: News): string => `${subject}: ${customerName(job)} (${job.number})`;

function blocks({ config }: Services, job: Job, { text }: News, linked = true): MailBlock[] {
  const rows: [string, string][] = [
    [labels.order, job.number],
    [labels.customer, customerName(job)],
    [labels.address, addressLines(job).join('\n')],
    job.planned_date ? [labels.planned, plannedText(job)] : [labels.desired, desiredText(job)],
  ];
  const button = { button: news.open, url: config.publicUrl + assemblyPath(job.id) };
  return [...(text ? [text] : []), { rows }, ...(linked ? [button] : [])];
}

/** By mail, in the dealer's name: a fitter does not sit in the portal. No one is told what they did themselves. */
export async function tellPartner(tx: Services, author: Author, job: Job, what: News): Promise<void> {
  const partner = job.user_id === author?.id ? null : await activeUser(tx, job.user_id);
  if (!partner) return;
  await sendMail(tx, {
    to: partner.email,
    sender: job.dealer_name,
    replyTo: (await adviserOf(tx, job)).email,
    subject: headline(job, what),
    blocks: blocks(tx, job, what, what !== news.withdrawn),
    origin: { company_id: job.company_id, user_id: job.adviser_id, path: assemblyPath(job.id) },
  });
}

/** On the home page, and also by mail when there is something to read. */
export async function tellAdviser(tx: Services, author: Author, job: Job, what: News): Promise<void> {
  if (job.adviser_id === author?.id) return;
  const { name, email } = await adviserOf(tx, job);
  const subject = headline(job, what);
  if (name) await notify(tx, [job.adviser_id], `${subject}.`, assemblyPath(job.id));
  if (email && what.text !== undefined) await sendMail(tx, { to: email, subject, blocks: blocks(tx, job, what) });
}

export async function tellBoth(tx: Services, author: Author, job: Job, what: News): Promise<void> {
  await tellAdviser(tx, author, job, what);
  if (job.user_id !== job.adviser_id) await tellPartner(tx, author, job, what);
}
