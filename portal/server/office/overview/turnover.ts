import type { SelectQueryBuilder } from 'kysely';
import { PART } from '../../../../shared/api/line.ts';
import type { Turnover } from '../../../../shared/api/office/oversight.ts';
import { NOT_TO_MAKE } from '../../../../shared/orders/status.ts';
import { dayOf, daysOfMonth } from '../../../../shared/text/dates.ts';
import { liveCatalogue } from '../../catalogue/live.ts';
import { inPeriod } from '../../core/db/list.ts';
import type { Tables } from '../../core/db/schema.ts';
import type { Services } from '../../core/services.ts';
import { IS_FINISHED } from '../../orders/read-orders.ts';
import { texts } from './texts.ts';

function monthAfter(month: string, count: number): string {
  const date = new Date(month);
  date.setUTCMonth(date.getUTCMonth() + count);
  return date.toISOString().slice(0, 7);
}

function soldIn({ db }: Services, first: string, last = first): SelectQueryBuilder<Tables, 'orders', object> {
  const period = { date_from: daysOfMonth(first).date_from, date_to: daysOfMonth(last).date_to };
  return inPeriod(db.selectFrom('orders').where(IS_FINISHED), 'created_at', period).where(
    'status',
    'not in',
    NOT_TO_MAKE,
  );
}

/** A query a month, since only the code knows when a Dutch month begins. */
async function monthTotal(services: Services, month: string): Promise<{ orders: number; cents: number }> {
  const { orders, cents } = await soldIn(services, month)
    .select(({ fn }) => [fn.countAll<number>().as('orders'), fn.sum<number | null>('subtotal_cents').as('cents')])
    .executeTakeFirstOrThrow();
  return { orders, cents: cents ?? 0 };
}

async function byProduct(services: Services, first: string, last: string): Promise<Turnover['products']> {
  const rows = await soldIn(services, first, last)
    .innerJoin('order_lines', 'order_lines.order_id', 'orders.id')
    .select(({ fn }) => ['product', fn.sum<number>('total_cents').as('cents')])
    .groupBy('product')
    .orderBy('product')
    .execute();
  // A new installation has no catalogue yet.
  if (rows.length === 0) return [];
  const { products } = await liveCatalogue(services);
  const totals = new Map<string, number>();
  for (const { product, cents } of rows) {
    const title = product === PART ? texts.parts : (products.get(product)?.product.title ?? texts.otherProducts);
    totals.set(title, (totals.get(title) ?? 0) + cents);
  }
  const charged = await soldIn(services, first, last)
    .innerJoin('order_charges', 'order_charges.order_id', 'orders.id')
    .select(({ fn }) => fn.sum<number | null>('total_cents').as('cents'))
    .executeTakeFirstOrThrow();
  if (charged.cents) totals.set(texts.charges, charged.cents);
  return [...totals].map(([title, cents]) => ({ title, cents })).sort((a, b) => b.cents - a.cents);
}

export async function readTurnover(services: Services, year?: number): Promise<Turnover> {
  const today = dayOf(services.now());
  const last = year ? `${year}-12` : today.slice(0, 7);
  const months: Turnover['months'] = [];
  for (let back = 11; back >= 0; back--) {
    const month = monthAfter(last, -back);
    const before = await monthTotal(services, monthAfter(month, -12));
    months.push({ month, ...(await monthTotal(services, month)), year_before_cents: before.cents });
  }
  const oldest = await services.db
    .selectFrom('orders')
    .where(IS_FINISHED)
    .select('created_at')
    .orderBy('created_at')
    .limit(1)
    .execute();
  const now = Number.parseInt(today, 10);
  const since = Math.min(now, ...oldest.map(({ created_at }) => Number.parseInt(dayOf(created_at), 10)));
  return {
    months,
    products: await byProduct(services, monthAfter(last, -11), last),
    years: Array.from({ length: now - since + 1 }, (_, back) => now - back),
  };
}
