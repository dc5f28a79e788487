import type { RequestItem } from '../../../shared/api/requests/requests.ts';
import { workingDays } from '../../../shared/orders/lead-time.ts';
import { orderPath } from '../../../shared/orders/status.ts';
import { ORDER_LABELS } from '../../../shared/orders/texts.ts';
import { priceText } from '../../../shared/pricing/on-request.ts';
import { quotePath } from '../../../shared/quotes/lifecycle.ts';
import { readCompany } from '../accounts/companies.ts';
import { contactAt } from '../accounts/contact-at.ts';
import { deskAddresses } from '../accounts/desk-addresses.ts';
import { fromJson } from '../core/db/values.ts';
import type { MailBlock } from '../core/mail/render.ts';
import { sendMail } from '../core/mail/send-mail.ts';
import { notify } from '../core/notify.ts';
import type { Services } from '../core/services.ts';
import { subjectOf } from './stored-requests.ts';
import type { StoredRequest } from './tables.ts';
import { texts } from './texts.ts';

const nameOf = ({ kind, quantity, label }: RequestItem): string => (kind === 'line' ? `${quantity}× ${label}` : label);

export async function mailDesk(tx: Services, request: StoredRequest): Promise<void> {
  const { company_id, user_id, number } = request;
  const { name } = await readCompany(tx, company_id);
  const replyTo = (await contactAt(tx, company_id, user_id)).email || undefined;
  const blocks: MailBlock[] = [
    texts.asks(name, texts.named(subjectOf(request).kind, number)),
    { rows: fromJson(request.items).map((item) => [`${nameOf(item)}\n${item.reason}`.trim(), '']) },
    { button: texts.giveAnswer, url: `${tx.config.publicUrl}/beheer/prijsaanvragen?aanvraag=${request.id}` },
  ];
  for (const to of await deskAddresses(tx))
    await sendMail(tx, { to, replyTo, subject: texts.askSubject(name, number), blocks });
}

/** On the home page of the one who asked, and by mail. */
export async function tellDealer(tx: Services, request: StoredRequest): Promise<void> {
  const { company_id, user_id, lead_days, note } = request;
  const { kind, id } = subjectOf(request);
  const path = (kind === 'order' ? orderPath : quotePath)(id);
  const offered = request.status === 'offered';
  const news = (offered ? texts.offeredNews : texts.refusedNews)(texts.named(kind, request.number));
  const { user, email: to } = await contactAt(tx, company_id, user_id);
  if (user) await notify(tx, [user.id], `${news}.`, path);
  if (!to) return;
  const prices = fromJson(request.items).map((item): [string, string] => [
    nameOf(item),
    priceText(item.purchase_cents && item.purchase_cents * item.quantity),
  ]);
  const offer: MailBlock[] = [
    texts.offerIntro,
    { rows: [...prices, [ORDER_LABELS.leadTime, workingDays(lead_days ?? 0)]] },
  ];
  await sendMail(tx, {
    to,
    replyTo: (await deskAddresses(tx))[0],
    subject: news,
    blocks: [
      ...(offered ? offer : []),
      ...(note ? [note] : []),
      { button: texts.viewAnswer, url: tx.config.publicUrl + path },
    ],
    origin: { company_id, user_id, path: '/mijn-gegevens' },
  });
}
