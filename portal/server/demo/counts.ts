// Demo data: nobody made these visits.
import { dayOf } from '../../../shared/text/dates.ts';
import { liveCatalogue } from '../catalogue/live.ts';
import type { Services } from '../core/services.ts';
import type { Counter } from '../shops/tables.ts';
import type { DemoIds } from './accounts.ts';
import { daysAgo } from './filler.ts';

const STOPS = [9, 3, 6, 2, 1];

export async function fillCounts(services: Services, { company }: DemoIds): Promise<void> {
  const products = [...(await liveCatalogue(services)).products.values()].slice(0, 3);
  const rows = products.flatMap(({ product: { slug, features } }, place) =>
    [2, 12, 45].flatMap((days) => {
      const asked = features.filter(({ trade_only }) => !trade_only).slice(1, STOPS.length + 1);
      const stops = asked.map(({ code }, at): [Counter, number] => [`at:${code}`, STOPS[(at + place) % 5] ?? 0]);
      const finished = 19 - 6 * place;
      const counts: [Counter, number][] = [
        ['started', stops.reduce((sum, [, count]) => sum + count, finished)],
        ['finished', finished],
        ['asked', place === 0 && days < 30 ? 1 : 0],
        ...stops,
      ];
      const day = dayOf(daysAgo(services, days).now());
      return counts.map(([counter, count]) => ({ company_id: company, day, product: slug, counter, count }));
    }),
  );
  if (rows.length > 0) await services.db.insertInto('shop_counts').values(rows).execute();
}
