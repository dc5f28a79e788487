import { type Line, PART } from '../../../../shared/api/line.ts';
import type { ImportResult } from '../../../../shared/api/office/dealer-import.ts';
import { formatEuro } from '../../../../shared/pricing/money.ts';
import { dayOf, formatDate } from '../../../../shared/text/dates.ts';
import { fold } from '../../../../shared/text/fold.ts';
import { discountableProducts } from '../../accounts/admin/read-dealers.ts';
import { searchText } from '../../core/db/list.ts';
import { batches, toJson } from '../../core/db/values.ts';
import { type Author, record } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import type { Sheet } from '../../core/sheets/sheet.ts';
import { purchaseTotal } from '../../orders/place-order.ts';
import { orderSearch } from '../../orders/read-orders.ts';
import { type ImportOptions, SAMPLE } from './options.ts';
import { type ImportedLine, type ImportedOrder, readOrders } from './orders-sheet.ts';
import { texts } from './texts.ts';

/** The `product` of a line whose title is none of the catalogue's. */
const UNKNOWN_PRODUCT = 'imported';

type Frozen = Omit<ImportedOrder, 'lines'> & { lines: Line[] };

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
  };
}

/** Past `placeOrder`, since history takes no number of ours, sends no mail or webhook and earns no points. */
async function store(tx: Services, orders: Frozen[]): Promise<void> {
  for (const batch of batches(orders)) {
    const rows = batch.map(({ day, lines, ...order }) => ({
      ...order,
      imported: 1 as const,
      subtotal_cents: purchaseTotal(lines),
      customer_sort: searchText(order.customer_name),
      search: orderSearch(order, lines),
      created_at: `${day}T00:00:00.000Z`,
    }));
    const stored = await tx.db.insertInto('orders').values(rows).returning(['id', 'number']).execute();
    const idOf = new Map(stored.map(({ id, number }) => [number, id]));
    const lineRows = batch.flatMap(({ number, lines }) =>
      lines.map((line, position) => ({
        order_id: idOf.get(number) ?? 0,
        position,
        product: line.product,
        total_cents: purchaseTotal([line]),
        line: toJson(line),
      })),
    );
    for (const some of batches(lineRows)) await tx.db.insertInto('order_lines').values(some).execute();
  }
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
    await store(tx, orders);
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
  return { ...counts, headings: texts.orderHeadings, sample };
}
