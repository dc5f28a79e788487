import type { Line } from '../../../../shared/api/line.ts';
import type { DeskQuery } from '../../../../shared/api/office/desk-orders.ts';
import type { PriceLine } from '../../../../shared/api/orders/price-line.ts';
import { shownStatus } from '../../../../shared/orders/status.ts';
import { ON_REQUEST } from '../../../../shared/pricing/on-request.ts';
import { dayOf } from '../../../../shared/text/dates.ts';
import { searchAndSort, searched } from '../../core/db/list.ts';
import { batches, fromJson } from '../../core/db/values.ts';
import type { Downloadable } from '../../core/http/download.ts';
import { invalid } from '../../core/http/errors.ts';
import type { Services } from '../../core/services.ts';
import { sheetFile } from '../../core/sheets/sheet-file.ts';
import type { OutputCell, SheetFormat } from '../../core/sheets/write.ts';
import { breathe } from '../../core/threads/breathe.ts';
import { chargesByOrder } from '../../orders/export-orders.ts';
import { selectOrders } from '../../orders/read-orders.ts';
import { DESK_LIST } from './read-orders.ts';
import { LINE_HEADINGS as HEADINGS, texts } from './texts.ts';

const MAX_ROWS = 20_000;

type Row = Partial<Record<keyof typeof HEADINGS, OutputCell>>;

const amount = (cents: number | null, quantity = 1): OutputCell =>
  cents === null ? ON_REQUEST : { cents: cents * quantity };

function lineRow(line: Line, position: number, prices: PriceLine[] | null): Row {
  const { title, reference, remark, quantity, drawing, part, purchase_cents } = line;
  const sum = (kind: PriceLine['kind']): OutputCell =>
    prices && { cents: prices.reduce((total, row) => total + (row.kind === kind ? row.cents : 0), 0) };
  return {
    ...{ position, code: part?.code ?? line.product, title, reference, remark, quantity },
    ...{ width: drawing?.width, height: drawing?.height, length: part?.length_mm },
    choices: part ? '' : line.summary.map((entry) => `${entry.title}: ${entry.value}`).join('; '),
    ...{ base: sum('base'), surcharge: sum('surcharge'), discount: sum('discount'), vat: sum('vat') },
    ...{ agreed: sum('agreed'), net: amount(purchase_cents), total: amount(purchase_cents, quantity) },
  };
}

/** A row for each line and each charge of the listed orders, so that the totals add up to theirs. */
export async function exportLines(
  services: Services,
  query: DeskQuery & { format?: SheetFormat },
): Promise<Downloadable> {
  const { db } = services;
  const listed = selectOrders(services, query.company_id ?? null, query);
  const ids = searched(listed, query.search, DESK_LIST).clearSelect().select('orders.id');
  const lines = db.selectFrom('order_lines').select('order_id').where('order_id', 'in', ids);
  if (await lines.limit(1).offset(MAX_ROWS).executeTakeFirst()) throw invalid('search', texts.tooManyLines(MAX_ROWS));

  const companies = await db.selectFrom('companies').select(['id', 'customer_number']).execute();
  const numbers = new Map(companies.map(({ id, customer_number }) => [id, customer_number]));
  const keys = Object.keys(HEADINGS) as (keyof Row)[];
  const rows: OutputCell[][] = [Object.values(HEADINGS)];
  for (const orders of batches(await searchAndSort(listed, query, DESK_LIST).execute(), 100)) {
    await breathe();
    const batch = orders.map(({ id }) => id);
    const stored = await db
      .selectFrom('order_lines')
      .selectAll()
      .where('order_id', 'in', batch)
      .orderBy('position')
      .execute();
    const charges = await chargesByOrder(services, orders);
    for (const order of orders) {
      const { number, revision, dealer_name, customer_name, vat_percent } = order;
      const head: Row = {
        ...{ number, revision, date: { date: order.created_at }, status: shownStatus(order), dealer_name },
        ...{ customer_number: numbers.get(order.company_id), customer_name, vat_percent },
      };
      const own: Row[] = [
        ...stored
          .filter(({ order_id }) => order_id === order.id)
          .map(({ line, position, price_lines }) =>
            lineRow(fromJson(line), position + 1, price_lines && fromJson(price_lines)),
          ),
        ...(charges.get(order.id) ?? []).map(({ label: title, reason: remark, purchase_cents: cents }) => {
          return { title, remark, quantity: 1, net: amount(cents), total: amount(cents) };
        }),
      ];
      for (const row of own) rows.push(keys.map((key) => row[key] ?? head[key]));
    }
  }
  return sheetFile(rows, texts.linesName(dayOf(services.now())), query.format);
}
