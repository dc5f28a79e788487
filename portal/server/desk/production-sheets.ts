import { type DeskQuery, MAX_SHEETS } from '../../../shared/api/desk-orders.ts';
import { MAX_LINES } from '../../../shared/api/limits.ts';
import { withoutPrices } from '../../../shared/api/line.ts';
import { NOT_TO_MAKE } from '../../../shared/api/order-status.ts';
import { dayOf, formatDateTime } from '../../../shared/text/dates.ts';
import { readSettings } from '../content/settings.ts';
import { searchAndSort } from '../db/list.ts';
import type { Downloadable } from '../http/download.ts';
import { conflict, invalid } from '../http/errors.ts';
import { findOrder, orderLines, type StoredOrder, selectOrders, toOrderRow } from '../orders/read-orders.ts';
import type { Content } from '../pdf/definition.ts';
import { renderPdfFile } from '../pdf/files.ts';
import type { Services } from '../services.ts';
import { DESK_LIST } from './read-orders.ts';
import { sheetLayout } from './sheet-layout.ts';
import { texts } from './texts.ts';

const tooMany = (): Error => invalid('search', texts.tooManySheets(MAX_SHEETS, MAX_LINES));

async function render(services: Services, title: string, orders: StoredOrder[]): Promise<Downloadable> {
  const content: Content[] = [];
  let count = 0;
  for (const order of orders) {
    const lines = (await orderLines(services, order.id)).map(withoutPrices);
    count += lines.length;
    if (count > MAX_LINES && orders.length > 1) throw tooMany();
    content.push({ pageBreak: content.length ? 'before' : undefined, stack: sheetLayout(toOrderRow(order), lines) });
  }
  const { site_name: author } = await readSettings(services);
  const footer = [author, title, texts.printed(formatDateTime(services.now()))].join(' · ');
  return renderPdfFile({ title, author, footer, content });
}

export async function productionSheet(services: Services, id: number): Promise<Downloadable> {
  const order = await findOrder(services, null, id);
  if (NOT_TO_MAKE.includes(order.status)) throw conflict(texts.notToMake(order.status));
  return render(services, `${texts.sheet} ${order.number}`, [order]);
}

export async function productionSheets(services: Services, query: DeskQuery): Promise<Downloadable> {
  const orders = await searchAndSort(selectOrders(services, query.company_id ?? null, query), query, DESK_LIST)
    .where('status', 'not in', NOT_TO_MAKE)
    .limit(MAX_SHEETS + 1)
    .execute();
  if (orders.length === 0) throw conflict(texts.nothingToMake);
  if (orders.length > MAX_SHEETS) throw tooMany();
  return render(services, texts.sheets(dayOf(services.now())), orders);
}
