import { hasRole } from '../../../shared/api/access.ts';
import type { Line } from '../../../shared/api/line.ts';
import type { OrderRow } from '../../../shared/api/orders/orders.ts';
import { deliveryText } from '../../../shared/orders/texts.ts';
import { formatEuro } from '../../../shared/pricing/money.ts';
import { formatDate } from '../../../shared/text/dates.ts';
import { lineName } from '../../../shared/text/names.ts';
import { contactAt } from '../accounts/contact-at.ts';
import { fromJson } from '../core/db/values.ts';
import type { MailBlock } from '../core/mail/render.ts';
import { type Mail, sendMail } from '../core/mail/send-mail.ts';
import type { Services } from '../core/services.ts';
import { readSettings } from '../core/settings.ts';
import { orderPdfName } from './order-pdf.ts';
import { findOrder, orderLines, orderPath, type StoredOrder, toOrderRow } from './read-orders.ts';
import { labels, type OrderMailTexts, texts } from './texts.ts';

/** Until the sales desk has an address, every Beheerder gets its mail: an order must never go unnoticed. */
async function deskAddresses(tx: Services): Promise<string[]> {
  const { contact_email } = await readSettings(tx);
  if (contact_email) return [contact_email];
  const users = await tx.db.selectFrom('users').select(['email', 'roles']).where('active', '=', 1).execute();
  return users.filter(({ roles }) => hasRole({ roles: fromJson(roles) }, 'Beheerder')).map(({ email }) => email);
}

function facts(order: OrderRow): MailBlock {
  const { preferred_delivery_date: preferred } = order;
  const rows: [string, string][] = [
    [labels.number, order.number],
    [labels.dealer, order.dealer_name],
    [labels.customer, order.customer_name],
    [labels.delivery, deliveryText(order)],
    [labels.preferredDate, preferred ? formatDate(preferred) : ''],
    [labels.comment, order.comment],
  ];
  return { rows: rows.filter(([, value]) => value) };
}

function lineRow({ quantity, title, reference, summary, remark, purchase_cents }: Line): [string, string] {
  const description = [
    `${quantity}× ${lineName({ title, reference })}`,
    summary.map((entry) => `${entry.title}: ${entry.value}`).join(' · '),
    remark && `${labels.comment}: ${remark}`,
  ];
  return [description.filter(Boolean).join('\n'), formatEuro((purchase_cents ?? 0) * quantity)];
}

async function mailBoth(
  tx: Services,
  stored: StoredOrder,
  words: OrderMailTexts,
  { blocks, attachments }: Pick<Mail, 'blocks' | 'attachments'>,
): Promise<void> {
  const order = toOrderRow(stored);
  const dealer = (await contactAt(tx, stored.company_id, stored.user_id)).email || undefined;
  const desk = await deskAddresses(tx);
  const body = [facts(order), ...blocks];
  if (dealer) {
    const link = { button: texts.viewOrder, url: tx.config.publicUrl + orderPath(order.id) };
    const [subject, intro] = words.dealer(order);
    const origin = { company_id: stored.company_id, user_id: stored.user_id, path: '/mijn-gegevens' };
    await sendMail(tx, { to: dealer, replyTo: desk[0], subject, blocks: [intro, ...body, link], attachments, origin });
  }
  const [subject, intro] = words.desk(order);
  const link = { button: texts.openInBackOffice, url: `${tx.config.publicUrl}/beheer/bestellingen?order=${order.id}` };
  for (const to of desk)
    await sendMail(tx, { to, replyTo: dealer, subject, blocks: [intro, ...body, link], attachments });
}

export async function mailPlaced(tx: Services, id: number): Promise<void> {
  const order = await findOrder(tx, null, id);
  const { totals } = toOrderRow(order);
  const blocks: MailBlock[] = [
    { rows: (await orderLines(tx, id)).map(lineRow) },
    {
      rows: [
        [texts.subtotal, formatEuro(totals.subtotal_cents)],
        [texts.vat, formatEuro(totals.vat_cents)],
        [texts.total, formatEuro(totals.total_cents)],
      ],
    },
  ];
  await mailBoth(tx, order, texts.placedMail, {
    blocks,
    attachments: [{ order_id: id, name: orderPdfName(order.number) }],
  });
}

export async function mailCancelled(tx: Services, id: number): Promise<void> {
  await mailBoth(tx, await findOrder(tx, null, id), texts.cancelledMail, { blocks: [] });
}
