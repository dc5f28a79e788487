import { expect, test } from 'vitest';
import { exampleAnswers } from '../../../shared/drawing/example.ts';
import { createEngine } from '../../../shared/engine/engine.ts';
import { createPricer } from '../../../shared/pricing/price.ts';
import { catalogue, engines, warnings } from './demo.ts';

test('the demo catalogue loads without a warning', () => {
  expect(warnings).toEqual([]);
  expect(Object.keys(engines).sort()).toEqual(['los-doek', 'rolluik', 'screen', 'zonnescherm']);
});

test.each(catalogue.products)('examples of $slug are makeable, priced, varied and repeatable', (product) => {
  const engine = engines[product.slug];
  const price = createPricer(product, catalogue);
  const examples = Array.from({ length: 30 }, (_, seed) => exampleAnswers(engine, seed));
  for (const answers of examples) {
    expect(engine.check(answers)).toEqual({ ok: true, answers });
    expect(price(answers).list_cents).toBeGreaterThan(10_000);
  }
  expect(new Set(examples.map(({ breedte }) => breedte)).size).toBeGreaterThan(20);
  expect(exampleAnswers(engine, 7)).toEqual(examples[7]);
});

test('a size in a gap moves to one that can be made', () => {
  const features = [{ code: 'maat', title: 'Maat', type: '1' as const, min: 100, max: 1000 }];
  const rules = [{ require: 'fd(maat) <= 110 OR fd(maat) >= 990' }];
  const engine = createEngine({ slug: 'p', title: 'P', isp_code: 'P', features, rules, grids: [] });
  expect(exampleAnswers(engine, 1)).toEqual({ maat: 110 });
});
