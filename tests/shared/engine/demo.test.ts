import { expect, test } from 'vitest';
import { createEngine } from '../../../shared/engine/engine.ts';
import { optionsOf } from '../../../shared/engine/product.ts';
import { createPricer } from '../../../shared/pricing/price.ts';
import { catalogue, engines, products } from '../drawing/demo.ts';
import { availability } from './products.ts';
import { seeded } from './random.ts';
import { randomWalk } from './walk.ts';

const WALKS = 100 * Number(process.env.ENGINE_WALKS ?? 1);

test.each(products)(
  'every walk through $slug ends in a price, and hears Dutch reasons',
  { timeout: WALKS * 100 },
  (product) => {
    const engine = engines[product.slug];
    const server = createEngine(engine.product);
    const price = createPricer(product, catalogue);
    const reasons = new Set<string>();
    const unseen = new Set(
      product.features.flatMap((step) => optionsOf(product, step).map(({ code }) => `${step.code}=${code}`)),
    );
    for (let seed = 0; seed < WALKS; seed++) {
      const { states, end } = randomWalk(engine, seeded(seed));
      expect(server.check(end.answers), `seed ${seed}`).toEqual({ ok: true, answers: end.answers });
      const { list_cents, on_request } = price(end.answers);
      if (on_request) expect(Number(end.answers.breedte) + Number(end.answers.breedte2)).toBeGreaterThan(9000);
      else expect(list_cents).toBeGreaterThan(0);
      for (const entry of Object.entries(end.answers)) unseen.delete(entry.join('='));
      for (const { next } of states)
        for (const { option, enabled, reason } of next?.offer.options ?? [])
          if (enabled) unseen.delete(`${next.step.code}=${option.code}`);
          else reasons.add(reason);
    }
    expect([...unseen]).toEqual([]);
    for (const reason of reasons) expect(reason).toMatch(/^[A-Z][^_=<>]+ [^_=<>]+$/);
    expect(reasons).not.toContain('Niet leverbaar');
  },
);

test('a choice that a later step rules out says which', () => {
  const tall = { breedte: 3000, hoogte: 3200, lamel: 'L52', bediening: 'RADIO' };
  expect(availability(engines.rolluik.offer(tall, 'kastvorm')).ROND).toBe(
    'Hiermee blijft er bij ‘Kastmaat’ geen keuze over',
  );
});
