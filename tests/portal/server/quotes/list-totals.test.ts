import { expect, onTestFinished, test, vi } from 'vitest';
import { publishCatalogue } from '../../../../portal/server/catalogue/publish.ts';
import { DAY, timestamp } from '../../../../portal/server/core/services.ts';
import * as refreshing from '../../../../portal/server/lines/refresh-line.ts';
import { updateDealer } from '../../../../shared/api/accounts/dealers.ts';
import { createQuote, listQuotes } from '../../../../shared/api/quotes/quotes.ts';
import { changeShop } from '../../../../shared/api/shops/shops.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';

const server = testServer({ catalogue: smallCatalogue() });

async function totals() {
  const { data } = await (await server.as('adviseur'))(listQuotes, { per_page: 100 });
  return [...new Set(data.map(({ total_cents }) => total_cents))];
}

test("a list prices nothing, and concepts' totals follow the catalogue, the markup and the VAT from the outbox", async () => {
  const adviser = await server.as('adviseur');
  for (let count = 0; count < 23; count++) await adviser(createQuote, { lines: [smallLine()] });
  await server.publish(smallCatalogue(121_000));
  const pricing = vi.spyOn(refreshing, 'refreshLine');
  expect([await totals(), pricing.mock.calls.length]).toEqual([[99_300], 0]);
  pricing.mockRestore();
  const settled = () => server.drain().then(totals);
  expect(await settled()).toEqual([121_000]);

  await (await server.as('dealer'))(changeShop, { markup_basis_points: 1000 });
  expect(await settled()).toEqual([133_100]);
  await (await server.as('beheer'))(updateDealer, { id: server.ids.company, consumer_vat_percent: 19 });
  expect(await settled()).toEqual([130_900]);

  await publishCatalogue(server.services, null, smallCatalogue(242_000), { liveAt: timestamp(server.services, DAY) });
  await server.runJob('follow-prices');
  expect(await settled()).toEqual([130_900]);
  server.advance(DAY);
  await server.runJob('follow-prices');
  expect(await settled()).toEqual([261_800]);
});

test('a list that is opened while the totals are on their way waits for them', async () => {
  const adviser = await server.as('adviseur');
  await server.publish(smallCatalogue(121_000));
  // Time stands still for the list's patience, however slow the machine.
  const clock = vi.spyOn(performance, 'now').mockReturnValue(performance.now());
  onTestFinished(() => clock.mockRestore());
  const listed = adviser(listQuotes, { per_page: 100 });
  await server.as('dealer');
  await server.drain();
  expect(new Set((await listed).data.map(({ total_cents }) => total_cents))).toEqual(new Set([130_900]));
});
