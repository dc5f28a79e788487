import type { Line } from '../../../shared/api/line.ts';
import type { OrderRow } from '../../../shared/api/orders/orders.ts';
import type { Revision } from '../../../shared/api/orders/revision.ts';
import { changeLines, revisedNumber } from '../../../shared/orders/revisions.ts';
import { orderPath } from '../../../shared/orders/status.ts';
import { deliveryText, leadTimeText, wishWarning } from '../../../shared/orders/texts.ts';
import { formatEuro } from '../../../shared/pricing/money.ts';
import { ON_REQUEST, priceText } from '../../../shared/pricing/on-request.ts';
import { signedEuro } from '../../../shared/pricing/signed-euro.ts';
import { vatRows } from '../../../shared/pricing/vat.ts';
import { formatDate } from '../../../shared/text/dates.ts';
import { lineName } from '../../../shared/text/names.ts';
import { contactAt } from '../accounts/contact-at.ts';
import { deskAddresses } from '../accounts/desk-addresses.ts';
import type { MailBlock } from '../core/mail/render.ts';
import { type Mail, sendMail } from '../core/mail/send-mail.ts';
import { texts as pdfTexts } from '../core/pdf/texts.ts';
import type { Services } from '../core/services.ts';
import { orderPdfName } from './order-pdf.ts';
import { vatNote } from './order-vat.ts';
import { findOrder, orderBill, type StoredOrder, toOrderRow } from './read-orders.ts';
import { labels, type OrderMailTexts, texts } from './texts.ts';

function facts(order: OrderRow): MailBlock {
  const { preferred_delivery_date: preferred } = order;
  const rows: [string, string][] = [
    [labels.number, order.number],
    [labels.dealer, order.dealer_name],
    [labels.customer, order.customer_name],
    [labels.delivery, deliveryText(order)],
    [labels.preferredDate, preferred ? formatDate(preferred) : ''],
    [labels.leadTime, leadTimeText(order)],
    [labels.comment, order.comment],
  ];
  return { rows: rows.filter(([, value]) => value) };
}

function lineRow({ quantity, title, reference, summary, remark, advice = [], purchase_cents }: Line): [string, string] {
  const description = [
    `${quantity}× ${lineName({ title, reference })}`,
    summary.map((entry) => `${entry.title}: ${entry.value}`).join(' · '),
    ...advice.map((text) => `${pdfTexts.advice}: ${text}`),
    remark && `${labels.comment}: ${remark}`,
  ];
  return [description.filter(Boolean).join('\n'), priceText(purchase_cents && purchase_cents * quantity)];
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
  if (!words.desk) return;
  const [subject, intro] = words.desk(order);
  const link = { button: texts.openInBackOffice, url: `${tx.config.publicUrl}/beheer/bestellingen?order=${order.id}` };
  for (const to of desk)
    await sendMail(tx, { to, replyTo: dealer, subject, blocks: [intro, ...body, link], attachments });
}

async function totalBlocks(tx: Services, order: OrderRow): Promise<MailBlock[]> {
  const { totals } = order;
  const sums: [string, string][] = [
    [texts.subtotal, formatEuro(totals.subtotal_cents)],
    ...vatRows(totals).map(({ label, cents }): [string, string] => [label, formatEuro(cents)]),
    [texts.total, formatEuro(totals.total_cents)],
  ];
  const note = await vatNote(tx, order);
  return [{ rows: totals.on_request ? [[texts.total, ON_REQUEST]] : sums }, ...(note ? [note] : [])];
}

export async function mailPlaced(tx: Services, id: number): Promise<void> {
  const order = await findOrder(tx, null, id);
  const row = toOrderRow(order);
  const { totals } = row;
  const { lines, charges } = await orderBill(tx, id);
  const chargeRows = charges.map(({ label, reason, purchase_cents }): [string, string] => [
    `${label}\n${reason}`,
    priceText(purchase_cents),
  ]);
  const late = wishWarning(row);
  const blocks: MailBlock[] = [
    ...(late ? [late] : []),
    { rows: [...lines.map(lineRow), ...chargeRows] },
    ...(await totalBlocks(tx, row)),
  ];
  if (totals.on_request) return mailBoth(tx, order, texts.waitingMail, { blocks });
  await mailBoth(tx, order, texts.placedMail, {
    blocks,
    attachments: [{ order_id: id, name: orderPdfName(order.number) }],
  });
}

export async function mailRevised(
  tx: Services,
  id: number,
  { reason, changes, before_cents }: Revision,
): Promise<void> {
  const order = await findOrder(tx, null, id);
  const rows = changes.map((change): [string, string] => [
    changeLines(change).join('\n'),
    signedEuro(change.difference_cents),
  ]);
  await mailBoth(tx, order, texts.revisedMail, {
    blocks: [
      `${texts.reason}: ${reason}`,
      { rows: [[texts.subtotalBefore, formatEuro(before_cents)], ...rows] },
      ...(await totalBlocks(tx, toOrderRow(order))),
    ],
    attachments: [{ order_id: id, name: orderPdfName(revisedNumber(order)) }],
  });
}

export async function mailCancelled(tx: Services, id: number): Promise<void> {
  await mailBoth(tx, await findOrder(tx, null, id), texts.cancelledMail, { blocks: [] });
}
