import { MAX_LINES } from '../../../shared/api/limits.ts';
import { MAX_SHEETS, type Selection } from '../../../shared/api/office/desk-orders.ts';
import { NOT_TO_MAKE } from '../../../shared/orders/status.ts';
import { dayOf, formatDateTime } from '../../../shared/text/dates.ts';
import { searchAndSort } from '../core/db/list.ts';
import type { Downloadable } from '../core/http/download.ts';
import { conflict, invalid } from '../core/http/errors.ts';
import type { Content } from '../core/pdf/definition.ts';
import { renderPdfFile } from '../core/pdf/files.ts';
import type { Services } from '../core/services.ts';
import { readSettings } from '../core/settings.ts';
import { DESK_LIST } from '../office/desk/read-orders.ts';
import { type StoredOrder, selectOrders } from '../orders/read-orders.ts';
import { texts } from './texts.ts';
import { loadWork, type Work } from './work.ts';

export function requireMakeable(order: StoredOrder): StoredOrder {
  if (NOT_TO_MAKE.includes(order.status)) throw conflict(texts.notToMake(order.number, order.status));
  return order;
}

const tooMany = (): Error => invalid('search', texts.tooManyOrders(MAX_SHEETS, MAX_LINES));

/** A list leaves out what must not be made. An order that was picked by its id is never left out in silence. */
export async function selectWork(services: Services, { ids, ...query }: Selection): Promise<Work[]> {
  const listed = selectOrders(services, query.company_id ?? null, query);
  const chosen = ids
    ? listed.where('id', 'in', ids.split(',').map(Number))
    : listed.where('status', 'not in', NOT_TO_MAKE);
  const orders = await searchAndSort(chosen, query, DESK_LIST)
    .limit(MAX_SHEETS + 1)
    .execute();
  if (orders.length === 0) throw conflict(texts.nothingToMake);
  if (orders.length > MAX_SHEETS) throw tooMany();
  const works: Work[] = [];
  let lines = 0;
  for (const order of orders) {
    const work = await loadWork(services, requireMakeable(order));
    lines += work.lines.length;
    if (lines > MAX_LINES && orders.length > 1) throw tooMany();
    works.push(work);
  }
  return works;
}

/** Such as `Zaaglijst 2030-00012` for one order, and with today's date for more. */
export function titleFor(services: Services, kind: string, [first, second]: Work[]): string {
  return `${kind} ${first && !second ? first.order.number : dayOf(services.now())}`;
}

/** Paper outlives a change, so each page says when it was printed. */
export async function workshopPdf(services: Services, title: string, content: Content): Promise<Downloadable> {
  const { site_name: author } = await readSettings(services);
  const footer = [author, title, texts.printed(formatDateTime(services.now()))].join(' · ');
  return renderPdfFile({ title, author, footer, content });
}
