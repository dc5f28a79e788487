import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { loadCatalogue } from '../../portal/server/catalogue/load.ts';
import { publishCatalogue } from '../../portal/server/catalogue/publish.ts';
import { readConfig } from '../../portal/server/core/config.ts';
import { openServices } from '../../portal/server/main/open-services.ts';
import * as api from '../../shared/api/catalogue/admin.ts';
import { reviewDraft } from '../../shared/api/catalogue/proof.ts';
import { priceLines } from '../../shared/api/lines/products.ts';
import { createOrder } from '../../shared/api/orders/orders.ts';
import { checkCatalogue } from '../../shared/catalogue/check-catalogue.ts';
import { loggedIn } from '../support/client.ts';
import { toOrderItem } from '../support/order-items.ts';
import { busy, figure, ms, percentile, type Row } from './measure.ts';
import { shutters, usedInstallation } from './serving.ts';

const COPIES = 25;

/** The demo's four products 25 times over, each with grids and cases of its own. */
async function hundredProducts() {
  const { catalogue } = await loadCatalogue(join(import.meta.dirname, '../../examples/catalogue'));
  const { products, grids, cases } = structuredClone(catalogue);
  for (let copy = 1; copy < COPIES; copy++) {
    const named = (name: string) => `${copy}-${name}`;
    for (const [name, grid] of Object.entries(grids)) catalogue.grids[named(name)] = structuredClone(grid);
    catalogue.cases.push(...cases.map((one) => ({ ...one, product: named(one.product) })));
    for (const product of structuredClone(products)) {
      for (const key of ['slug', 'title', 'isp_code']) product[key] = named(product[key]);
      for (const rule of product.price) if ('grid' in rule) rule.grid = named(rule.grid);
      catalogue.products.push(product);
    }
  }
  return catalogue;
}

/** On the built server: a raise of everything is reviewed on a cold thread, while a dealer keeps asking prices. */
export default async function review(): Promise<Row[]> {
  const catalogue = await hundredProducts();
  const checking = busy(() => checkCatalogue(catalogue));
  const place = await usedInstallation();
  const services = await openServices(readConfig(place.env, { dataDir: place.dataDir }));
  await publishCatalogue(services, null, catalogue);
  await services.db.destroy();

  let server = await place.serve();
  try {
    let [desk, dealer] = [await loggedIn(server.url, 'beheer'), await loggedIn(server.url, 'dealer')];
    const { drafts } = await shutters(200);
    const { lines } = await dealer(priceLines, { lines: drafts });
    await dealer(createOrder, { items: lines.map(toOrderItem), customer_name: 'Demo' });
    const { products, grids } = await desk(api.getCatalogueDraft, {});
    const items = [
      ...products.map(({ slug, revision }) => ({ item: api.productItem(slug), revision })),
      ...grids.map(({ name, revision }) => ({ item: api.gridItem(name), revision })),
    ];
    await desk(api.raisePrices, { items, basis_points: 400, whole_euros: false });
    // The raise has checked every product already, and a restart forgets that.
    await server.stop();
    server = await place.serve();
    [desk, dealer] = [await loggedIn(server.url, 'beheer'), await loggedIn(server.url, 'dealer')];

    async function pricesDuring(work: Promise<unknown>) {
      let done = false;
      const ended = work.finally(() => (done = true));
      const samples = [];
      while (!done) {
        const start = performance.now();
        await dealer(priceLines, { lines: drafts.slice(0, 1) });
        samples.push(performance.now() - start);
        await setTimeout(20);
      }
      await ended;
      return samples;
    }
    async function timedReview() {
      const { changes } = await desk(api.getCatalogueDraft, {});
      const start = performance.now();
      const steps = new Set();
      let found = null;
      const prices = await pricesDuring(
        (async () => {
          while (!found) {
            const answer = await desk(reviewDraft, { items: changes });
            steps.add(answer.done);
            found = answer.review;
          }
        })(),
      );
      return { time: performance.now() - start, steps: steps.size, prices, ...found };
    }

    await pricesDuring(setTimeout(1000));
    const idle = await pricesDuring(setTimeout(3000));
    const cold = await timedReview();
    const { product, revision } = await desk(api.getDraftProduct, { slug: 'rolluik' });
    product.price.find(({ label }) => label === 'Zonne-energie').amount = '2340';
    await desk(api.saveDraftProduct, { slug: 'rolluik', revision, product });
    const again = await timedReview();

    const tried = cold.effects.reduce((sum, effect) => sum + effect.tried, 0);
    const whole = cold.effects.length === 100 && cold.ordered === 200 && cold.cases.failed + cold.doubts.length === 0;
    return [
      {
        measure: 'Review of 100 raised products, on a cold thread',
        ours: `${ms(cold.time)}: ${figure(tried)} priced twice, ${cold.cases.count} cases, ${cold.steps} steps of progress`,
        peer: `${ms(checking)}, the checks alone`,
        target: 'within 10 s',
        met: whole && cold.time <= 10_000,
      },
      {
        measure: 'The same after one more edit',
        ours: ms(again.time),
        target: 'within 3 s',
        met: again.doubts.length === 1 && again.time <= 3000,
      },
      {
        measure: "A dealer's price during the review, p95",
        ours: `${ms(percentile(cold.prices, 95))} (slowest ${ms(Math.max(...cold.prices))})`,
        peer: `${ms(percentile(idle, 95))}, without a review`,
        target: 'under 100 ms',
        met: percentile(cold.prices, 95) < 100,
      },
    ];
  } finally {
    await server.stop();
    await place.remove();
  }
}
