import { AWAITING_PRICE, shownStatus, WAITING } from '../../../shared/orders/status.ts';
import { leadTimeText, supplierFacts, wishWarning } from '../../../shared/orders/texts.ts';
import { addressLines } from '../../../shared/text/address.ts';
import { formatDate } from '../../../shared/text/dates.ts';
import type { Downloadable } from '../core/http/download.ts';
import { addressBlock, callout, factsBlock, letterhead, paragraph, sideBySide } from '../core/pdf/blocks.ts';
import { renderPdfFile } from '../core/pdf/files.ts';
import { chargeRows, linesTable, totalsBlock } from '../core/pdf/lines.ts';
import type { Services } from '../core/services.ts';
import { readSettings } from '../core/settings.ts';
import { vatNote } from './order-vat.ts';
import { readOrder } from './read-orders.ts';
import { labels, texts } from './texts.ts';

export const orderPdfName = (number: string): string => `${texts.confirmation} ${number}.pdf`;

/** The confirmation for the dealer, made from the frozen lines. It shows purchase prices. */
export async function orderPdf(services: Services, companyId: number | null, id: number): Promise<Downloadable> {
  const order = await readOrder(services, companyId, id);
  const settings = await readSettings(services);
  const { site_name } = settings;
  const sender = {
    name: site_name,
    address: settings.company_address?.split('\n'),
    phone: settings.contact_tel,
    email: settings.contact_email,
    kvk: settings.company_kvk_number,
    btw: settings.company_vat_number,
  };
  const { delivery_address: address, preferred_delivery_date: preferred } = order;
  const title = `${texts.confirmation} ${order.number}`;
  const pickup = order.delivery_method === 'pickup';
  return renderPdfFile({
    title,
    author: site_name,
    watermark: ['Geannuleerd', ...WAITING].includes(order.status) ? order.status : undefined,
    content: [
      letterhead(sender, texts.confirmation, order.number),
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
      linesTable(order.order_items, 'purchase', chargeRows(order.charges, 'purchase_cents')),
      totalsBlock(order.totals),
      paragraph(await vatNote(services, order)),
      paragraph(order.cancellable ? texts.checkIt : null, { small: true }),
    ],
  });
}
