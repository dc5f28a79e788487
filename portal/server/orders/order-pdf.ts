import type { OrderRow } from '../../../shared/api/orders/orders.ts';
import type { Revision } from '../../../shared/api/orders/revision.ts';
import { expectedDay } from '../../../shared/orders/lead-time.ts';
import { changeLines, revisedNumber } from '../../../shared/orders/revisions.ts';
import { AWAITING_PRICE, IN_WORKSHOP, shownStatus, WAITING } from '../../../shared/orders/status.ts';
import { leadTimeText, supplierFacts, wishWarning } from '../../../shared/orders/texts.ts';
import { signedEuro } from '../../../shared/pricing/signed-euro.ts';
import { addressLines } from '../../../shared/text/address.ts';
import { formatDate } from '../../../shared/text/dates.ts';
import type { Downloadable } from '../core/http/download.ts';
import {
  addressBlock,
  callout,
  factsBlock,
  letterhead,
  paragraph,
  section,
  sideBySide,
  textTable,
} from '../core/pdf/blocks.ts';
import type { Content } from '../core/pdf/definition.ts';
import { renderPdfFile } from '../core/pdf/files.ts';
import { chargeRows, linesTable, totalsBlock } from '../core/pdf/lines.ts';
import type { Services } from '../core/services.ts';
import { manufacturer } from './manufacturer.ts';
import { vatNote } from './order-vat.ts';
import { priceBlock } from './price-block.ts';
import { orderPriceLines } from './price-lines.ts';
import { readOrder } from './read-orders.ts';
import { labels, texts } from './texts.ts';

export const orderPdfName = (number: string): string => `${texts.confirmation} ${number}.pdf`;

function expectation(order: OrderRow): Content {
  if (!IN_WORKSHOP.includes(order.status)) return [];
  const day = expectedDay(order);
  return callout(day ? formatDate(day) : texts.expectedLater, labels.expected);
}

function revisionBlocks({ number, reason, changes, created_at }: Revision): Content[] {
  const rows = changes.map((change) => [changeLines(change).join('\n'), signedEuro(change.difference_cents)]);
  return [
    section(texts.revision(number, created_at), `${texts.reason}: ${reason}`),
    textTable(
      [
        { title: labels.change, weight: 4 },
        { title: labels.difference, align: 'right' },
      ],
      rows,
      'tight',
    ),
  ];
}

/** The confirmation for the dealer, made from the frozen lines. It shows purchase prices. */
export async function orderPdf(services: Services, companyId: number | null, id: number): Promise<Downloadable> {
  const order = await readOrder(services, companyId, id);
  const sender = await manufacturer(services);
  const prices = await orderPriceLines(services, id);
  const workedOut = (place: number, width: number): Content => (prices[place] ? priceBlock(prices[place], width) : []);
  const { delivery_address: address, preferred_delivery_date: preferred } = order;
  const title = `${texts.confirmation} ${revisedNumber(order)}`;
  const pickup = order.delivery_method === 'pickup';
  return renderPdfFile({
    title,
    author: sender.name,
    watermark: ['Geannuleerd', ...WAITING].includes(order.status) ? order.status : undefined,
    content: [
      letterhead(sender, texts.confirmation, revisedNumber(order)),
      sideBySide(
        addressBlock(pickup ? texts.pickedUpBy : labels.address, [
          order.dealer_name,
          ...(address ? addressLines(address) : []),
        ]),
        factsBlock([
          [labels.date, formatDate(order.created_at)],
          [labels.customer, order.customer_name],
          [labels.status, shownStatus(order)],
          [labels.preferredDate, preferred && formatDate(preferred)],
          [labels.leadTime, leadTimeText(order)],
          ...supplierFacts(order),
        ]),
      ),
      callout(order.status === AWAITING_PRICE ? texts.awaitsAnswer : wishWarning(order)),
      callout(order.comment, labels.comment),
      linesTable(order.order_items, 'purchase', chargeRows(order.charges, 'purchase_cents'), workedOut),
      totalsBlock(order.totals),
      paragraph(await vatNote(services, order)),
      expectation(order),
      ...order.revisions.flatMap(revisionBlocks),
      paragraph(order.cancellable ? texts.checkIt : null, { small: true }),
    ],
  });
}
