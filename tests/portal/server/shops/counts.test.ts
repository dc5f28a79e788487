import { beforeEach, expect, test } from 'vitest';
import { DAY } from '../../../../portal/server/core/services.ts';
import { countStep, getShopCounts } from '../../../../shared/api/shops/counts.ts';
import { changeShop } from '../../../../shared/api/shops/shops.ts';
import { refusal } from '../../../support/client.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue } from '../../../support/small-catalogue.ts';

const server = testServer({ catalogue: smallCatalogue() });
const move = async (from?: string, to?: string, product = 'luik') =>
  (await server.visitor())(countStep, { shop: 'pk_demo', product, from, to });
const counts = async (days?: number, who = 'dealer') => (await server.as(who))(getShopCounts, { days });
const rows = () => server.db.selectFrom('shop_counts').selectAll().execute();

beforeEach(async () => {
  await server.db.deleteFrom('shop_counts').execute();
});

test('each visitor counts as started, and then as finished or as stopped at one step, in any order of arrival', async () => {
  await Promise.all([
    move('bediening'),
    move('hoogte', 'bediening'),
    move('hoogte', 'bediening'),
    ...[1, 2, 3].map(() => move(undefined, 'hoogte')),
  ]);
  expect(await counts()).toEqual([
    {
      ...{ product: 'luik', title: 'Luik', started: 3, finished: 1, asked: 0 },
      stops: [
        { step: 'hoogte', title: 'Hoogte', count: 1 },
        { step: 'bediening', title: 'Bediening', count: 1 },
      ],
    },
  ]);
  expect(await counts(30, 'dealer2')).toEqual([]);
  expect(Object.keys((await rows())[0]).sort()).toEqual(['company_id', 'count', 'counter', 'day', 'product']);
});

test('only a step of a product of the shop is counted, and nothing once the dealer turns it off', async () => {
  expect(await refusal(move(undefined, 'kleur'))).toMatchObject({ status: 422 });
  expect(await refusal(move(undefined, 'hoogte', 'deur'))).toMatchObject({ status: 404 });
  const dealer = await server.as('dealer');
  await dealer(changeShop, { count_visits: false });
  await move(undefined, 'hoogte');
  await dealer(changeShop, { count_visits: true });
  expect(await rows()).toEqual([]);
});

test('a period holds its own days, and counts go after a year', async () => {
  await move(undefined, 'hoogte');
  server.advance(10 * DAY);
  await move('hoogte');
  expect(await counts(7)).toMatchObject([{ started: 0, finished: 1, stops: [] }]);
  expect(await counts(30)).toMatchObject([{ started: 1, finished: 1, stops: [] }]);
  server.advance(360 * DAY);
  await server.runJob('old counts');
  expect((await rows()).map(({ counter }) => counter).sort()).toEqual(['at:hoogte', 'finished']);
});
