import { type Line, PART } from '../../../../shared/api/line.ts';
import { formatEuro, VAT_PERCENT } from '../../../../shared/pricing/money.ts';
import { formatDate } from '../../../../shared/text/dates.ts';
import { fold } from '../../../../shared/text/fold.ts';
import type { Sheet } from '../../core/sheets/sheet.ts';
import { unreadInDutch } from '../../core/sheets/unread.ts';
import { purchaseTotal } from '../../orders/order-lines.ts';
import { type OrderVat, vatOf } from '../../orders/order-vat.ts';
import { historyRows } from '../../orders/store-history.ts';
import { type ImportOptions, type Installed, type Plan, SAMPLE } from './job.ts';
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

export function planOrders(sheets: Sheet[], installed: Installed, options: ImportOptions): Plan {
  const { companies } = installed;
  const read = readOrders(sheets, installed, options);
  const products = installed.products.filter(({ slug }) => slug !== PART);
  const slugs = new Map(products.map(({ slug, title }) => [fold(title), slug]));
  const orders = read.orders.map((order) => ({
    ...order,
    lines: order.lines.map((line, at) => toLine(line, at, slugs)),
  }));
  const counts = { added: orders.length, known: read.known, parts: orders.flatMap(({ lines }) => lines).length };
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
  const result = { ...counts, headings: texts.orderHeadings, sample, unread: unreadInDutch(read.unread) };
  if (options.preview) return { result };
  const vat = new Map(companies.map((company) => [company.id, vatOf(company)]));
  // Four indexes then grow at their end, so that each transaction rewrites few pages.
  const byDay = orders.toSorted((a, b) => Number(a.day > b.day) - Number(a.day < b.day));
  return { result, orders: byDay.map((order) => historyRows(order, vat.get(order.company_id) as OrderVat)) };
}
