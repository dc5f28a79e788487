import { type Line, PART } from '../../../../shared/api/line.ts';
import type { ImportResult } from '../../../../shared/api/office/dealer-import.ts';
import { formatEuro, VAT_PERCENT } from '../../../../shared/pricing/money.ts';
import { dayOf, formatDate } from '../../../../shared/text/dates.ts';
import { fold } from '../../../../shared/text/fold.ts';
import { discountableProducts } from '../../accounts/admin/read-dealers.ts';
import { type Author, record } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import type { Sheet } from '../../core/sheets/sheet.ts';
import { unreadInDutch } from '../../core/sheets/unread.ts';
import { purchaseTotal } from '../../orders/order-lines.ts';
import { storeHistory } from '../../orders/store-history.ts';
import { type ImportOptions, SAMPLE } from './options.ts';
import { type ImportedLine, readOrders } from './orders-sheet.ts';
import { texts } from './texts.ts';

/** The `product` of a line whose title is none of the catalogue's. */
const UNKNOWN_PRODUCT = 'imported';

function toLine({ cents, ...line }: ImportedLine, position: number, slugs: Map<string, string>): Line {
  return {
    ...line,
    id: `imported-${position}`,
    product: slugs.get(fold(line.title)) ?? UNKNOWN_PRODUCT,
    remark: '',
    mounting: null,
    answers: {},
    summary: [],
    part: null,
    drawing: null,
    catalogue_version: 0,
    makeable: true,
    notice: null,
    consumer_cents: null,
    purchase_cents: cents,
    consumer_vat_percent: VAT_PERCENT,
    purchase_vat_percent: VAT_PERCENT,
  };
}

export async function importOrders(
  tx: Services,
  author: Author,
  sheets: Sheet[],
  options: ImportOptions,
): Promise<ImportResult> {
  const companies = await tx.db.selectFrom('companies').select(['id', 'name', 'customer_number']).execute();
  const earlier = await tx.db.selectFrom('orders').select(['number', 'company_id']).where('imported', '=', 1).execute();
  const read = readOrders(sheets, { companies, orders: earlier, today: dayOf(tx.now()) }, options);
  const products = (await discountableProducts(tx)).filter(({ slug }) => slug !== PART);
  const slugs = new Map(products.map(({ slug, title }) => [fold(title), slug]));
  const orders = read.orders.map((order) => ({
    ...order,
    lines: order.lines.map((line, at) => toLine(line, at, slugs)),
  }));
  const counts = { added: orders.length, known: read.known, parts: orders.flatMap(({ lines }) => lines).length };
  if (!options.preview) {
    await storeHistory(tx, orders);
    await record(tx, author, { action: 'import.orders', details: counts });
  }
  const sample = orders
    .slice(0, SAMPLE)
    .map((order) => [
      order.number,
      companies.find(({ id }) => id === order.company_id)?.name ?? '',
      formatDate(order.day),
      order.status,
      order.customer_name,
      formatEuro(purchaseTotal(order.lines)),
    ]);
  return { ...counts, headings: texts.orderHeadings, sample, unread: unreadInDutch(read.unread) };
}
