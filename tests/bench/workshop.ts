import { priceLine } from '../../portal/server/lines/price-line.ts';
import { companyPricing } from '../../portal/server/lines/pricing.ts';
import { placeOrder } from '../../portal/server/orders/place-order.ts';
import { cutList } from '../../portal/server/workshop/cut-list.ts';
import { labelsPdf } from '../../portal/server/workshop/labels.ts';
import { productionSheet } from '../../portal/server/workshop/production-sheets.ts';
import { exampleAnswers } from '../../shared/drawing/example.ts';
import { cost, figure, median, ms, type Row } from './measure.ts';
import { openQuoteDesk } from './quote-desk.ts';

const [FEW, MANY] = [50, 500];
const ROUNDS = Number(process.env.BENCH_ROUNDS ?? 3);

/** The workshop's documents for an order of the demo's products, one piece a line, from the database to the file. */
export default async function workshop(): Promise<Row[]> {
  const { services, ids, close } = await openQuoteDesk();
  const pricing = await companyPricing(services, ids.company);
  const products = [...pricing.catalogue.products.values()];
  let seed = 0;
  /** A new one each time, so that no document comes from a cache. */
  async function order(count: number): Promise<number> {
    const lines = [];
    while (lines.length < count) {
      const { product, engine } = products[++seed % products.length];
      const draft = { id: `${seed}`, product: product.slug, quantity: 1, reference: `Woning ${seed}` };
      const line = priceLine(pricing, { ...draft, answers: exampleAnswers(engine, seed) });
      if (line.purchase_cents) lines.push(line);
    }
    const placed = { company_id: ids.company, customer_name: 'Nieuwbouw', lines, charges: [], quiet: true };
    return (await placeOrder(services, null, placed)).id;
  }
  const documents = Object.entries({
    'Production sheets': (id) => productionSheet(services, id),
    Labels: (id) => labelsPdf(services, { ids: `${id}`, format: '102x51' }),
    'Cut list': (id) => cutList(services, { ids: `${id}` }),
  });

  const warmUp = await order(FEW);
  for (const [, make] of documents) await make(warmUp);
  const samples = documents.map(() => ({ [FEW]: [], [MANY]: [] }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const count of [FEW, MANY]) {
      const id = await order(count);
      for (const [index, [, make]] of documents.entries()) samples[index][count].push(await cost(() => make(id)));
    }
  }
  await close();
  return documents.map(([name], index) => {
    const [few, many] = [FEW, MANY].map((count) => median(samples[index][count]));
    return {
      measure: `${name} for ${MANY} lines`,
      ours: `${ms(many)} (${figure(many / few)}×)`,
      peer: `${ms(few)}, ${FEW} lines`,
      target: 'within 12×',
      met: many <= 12 * few,
    };
  });
}
