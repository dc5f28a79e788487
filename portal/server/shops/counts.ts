import type { InputOf } from '../../../shared/api/endpoint.ts';
import type { Line } from '../../../shared/api/line.ts';
import { COUNTED_DAYS, type countStep, type ProductCounts } from '../../../shared/api/shops/counts.ts';
import { addDays, dayOf } from '../../../shared/text/dates.ts';
import { liveCatalogue } from '../catalogue/live.ts';
import { found, invalid } from '../core/http/errors.ts';
import type { Services } from '../core/services.ts';
import type { Shop } from './embed/admit-shop.ts';
import { texts } from './embed/texts.ts';
import type { Counter } from './tables.ts';

type Change = [product: string, counter: Counter, count: number];

const firstDayOf = (services: Services, days: number): string => addDays(dayOf(services.now()), 1 - days);

/** Changes only add up, so the order in which they arrive does not matter. */
async function addCounts(services: Services, shop: Shop, changes: Change[]): Promise<void> {
  if (!shop.countsVisits || changes.length === 0) return;
  const today = { company_id: shop.companyId, day: dayOf(services.now()) };
  await services.db
    .insertInto('shop_counts')
    // In one order, so that two statements never wait for each other's rows.
    .values(changes.toSorted().map(([product, counter, count]) => ({ ...today, product, counter, count })))
    .onConflict((conflict) =>
      conflict
        .columns(['company_id', 'day', 'product', 'counter'])
        .doUpdateSet((eb) => ({ count: eb('shop_counts.count', '+', eb.ref('excluded.count')) })),
    )
    .execute();
}

/** A request counts once for each product in it. One that replaces another takes that one's counts back. */
export function countRequest(tx: Services, shop: Shop, lines: Line[], replaced: Line[] = []): Promise<void> {
  const onlyIn = (these: Line[], those: Line[], count: number): Change[] =>
    [...new Set(these.map(({ product }) => product))]
      .filter((product) => !those.some((line) => line.product === product))
      .map((product) => [product, 'asked', count]);
  return addCounts(tx, shop, [...onlyIn(lines, replaced, 1), ...onlyIn(replaced, lines, -1)]);
}

export async function countMove(services: Services, shop: Shop, move: InputOf<typeof countStep>): Promise<void> {
  const { product, from, to } = move;
  const { features } = found(shop.pricing.catalogue.products.get(product), texts.unknownProduct(product)).product;
  for (const [field, step] of Object.entries({ from, to }))
    if (step && !features.some(({ code }) => code === step)) throw invalid(field, texts.unknownStep(step));
  if (from && from === to) return;
  await addCounts(services, shop, [
    from ? [product, `at:${from}`, -1] : [product, 'started', 1],
    [product, to ? `at:${to}` : 'finished', 1],
  ]);
}

/** The products that have any count, the most started first. */
export async function readCounts(services: Services, companyId: number, days = 30): Promise<ProductCounts[]> {
  const { products } = await liveCatalogue(services);
  const rows = await services.db
    .selectFrom('shop_counts')
    .select((eb) => ['product', 'counter', eb.fn.sum('count').as('count')])
    .where('company_id', '=', companyId)
    .where('day', '>=', firstDayOf(services, days))
    .groupBy(['product', 'counter'])
    .orderBy('product')
    .execute();
  const counts = [...new Set(rows.map(({ product }) => product))].map((product): ProductCounts => {
    const own = new Map(rows.filter((row) => row.product === product).map((row) => [row.counter, Number(row.count)]));
    const { title = product, features = [] } = products.get(product)?.product ?? {};
    const counted = [...own.keys()].flatMap((counter) => /^at:(.+)/s.exec(counter)?.[1] ?? []).sort();
    const stops = [...new Set([...features.map(({ code }) => code), ...counted])].map((step) => ({
      step,
      title: features.find(({ code }) => code === step)?.title ?? null,
      count: own.get(`at:${step}`) ?? 0,
    }));
    return {
      product,
      title,
      started: own.get('started') ?? 0,
      finished: own.get('finished') ?? 0,
      asked: Math.max(0, own.get('asked') ?? 0),
      // One who went on after midnight can leave a count below zero.
      stops: stops.filter(({ count }) => count > 0),
    };
  });
  return counts.sort((a, b) => b.started - a.started);
}

export async function removeOldCounts(services: Services): Promise<void> {
  await services.db.deleteFrom('shop_counts').where('day', '<', firstDayOf(services, COUNTED_DAYS)).execute();
}
