import { MAX_LINES } from '../../../../shared/api/limits.ts';
import { withoutPrices } from '../../../../shared/api/line.ts';
import { type DeskQuery, MAX_SHEETS } from '../../../../shared/api/office/desk-orders.ts';
import { NOT_TO_MAKE } from '../../../../shared/orders/status.ts';
import { dayOf, formatDateTime } from '../../../../shared/text/dates.ts';
import { searchAndSort } from '../../core/db/list.ts';
import type { Downloadable } from '../../core/http/download.ts';
import { conflict, invalid } from '../../core/http/errors.ts';
import type { Content } from '../../core/pdf/definition.ts';
import { renderPdfFile } from '../../core/pdf/files.ts';
import type { Services } from '../../core/services.ts';
import { readSettings } from '../../core/settings.ts';
import { findOrder, orderLines, type StoredOrder, selectOrders, toOrderRow } from '../../orders/read-orders.ts';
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
