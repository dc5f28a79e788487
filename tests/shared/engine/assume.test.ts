import { expect, test } from 'vitest';
import { createEngine } from '../../../shared/engine/engine.ts';
import { takesRal } from '../../../shared/engine/ral.ts';
import { toPublicProduct } from '../../../shared/pricing/public-product.ts';
import { SHORT_ANSWERS, SIZES, shortCatalogue } from '../../support/short-catalogue.ts';
import { catalogue as demo } from '../drawing/demo.ts';
import { choice, productOf, size } from './products.ts';
import { seeded } from './random.ts';
import { smallProduct } from './small-products.ts';

const catalogue = shortCatalogue();
const engine = createEngine(toPublicProduct(catalogue.products[1], catalogue));
const short = (chosen) => engine.resolve(chosen, { assume: 'trade' });
const assumed = ({ steps }) => steps.flatMap(({ step, defaulted }) => (defaulted ? step.code : []));
const ASKED = { ...SIZES, bediening: 'MOTOR', kleur_kast: 'WIT' };

test('a step for the trade takes its pre-selection, or else the first option on offer, and only when asked to', () => {
  expect(short(ASKED)).toMatchObject({ finished: true, answers: SHORT_ANSWERS });
  expect(assumed(short(ASKED))).toEqual(['zijde', 'kast', 'kleur_lijst']);
  expect(engine.resolve(ASKED).next.step.code).toBe('zijde');
  expect(short(SIZES).next.step.code).toBe('bediening');
  expect(short({ ...ASKED, bediening: 'BAND', kleur_kast: 'RAL-KLEUR:6005' }).answers).toMatchObject({
    stang: 500,
    kleur_lijst: 'RAL-KLEUR:6005',
  });
});

test('an assumption is worked out again, and an answer that was given is kept', () => {
  expect(assumed(short({ ...ASKED, zijde: 'RECHTS' }))).toEqual(['kast', 'kleur_lijst']);
  const { chosen } = short({ ...ASKED, zijde: 'LINKS' });
  expect(chosen).toEqual({ ...ASKED, zijde: 'LINKS' });
  expect(short({ ...chosen, hoogte: 2000, kleur_kast: 'GROEN' })).toMatchObject({
    cleared: [],
    answers: { zijde: 'LINKS', kast: '165', kleur_lijst: 'GROEN' },
  });
});

test('no size, required text or RAL number is ever made up', () => {
  const trade = { trade_only: true };
  const next = (step) => createEngine(productOf([{ ...step, ...trade }])).resolve({}, { assume: 'trade' });
  const text = { code: 'merk', title: 'Merk', type: '1', text: true };
  for (const step of [size('breedte', 400, 3000), { ...text, required: true }, choice('kleur', ['RAL-KLEUR'])])
    expect(next(step).next.step.code).toBe(step.code);
  expect(next(text).finished).toBe(true);
  expect(next(choice('kleur', ['RAL-KLEUR', 'WIT'], { default: 'first' })).answers).toEqual({ kleur: 'WIT' });
});

test('on random products, any path through the short route ends in a product that can be made', () => {
  let walked = 0;
  for (let seed = 0; seed < 150; seed++) {
    const product = smallProduct(seeded(seed));
    product.features = product.features.map((step, at) => ({ ...step, trade_only: (seed >> at) % 2 === 0 }));
    const own = createEngine(product);
    let now = own.resolve({}, { assume: 'trade' });
    while (now.next) {
      const { step, offer } = now.next;
      const last = offer.kind === 'choice' ? offer.options.findLast(({ enabled }) => enabled)?.option.code : offer.max;
      // Nothing is on offer where the product cannot be made at all.
      if (last === undefined || offer.min > offer.max) break;
      now = own.resolve({ ...now.chosen, [step.code]: last }, { assume: 'trade' });
      expect(now.cleared, `seed ${seed}`).toEqual([]);
    }
    if (!now.finished) expect(now.chosen, `seed ${seed}`).toEqual({});
    else walked += Number(own.check(now.answers).ok) || Number.NaN;
  }
  expect(walked).toBeGreaterThan(50);
});

test('no demo product puts more than six questions to a consumer, whatever they answer', () => {
  for (const product of demo.products) {
    const own = createEngine(toPublicProduct(product, demo));
    function longest(chosen): number {
      const { next, finished } = own.resolve(chosen, { assume: 'trade' });
      if (!next) return finished ? 0 : Number.NaN;
      const { step, offer } = next;
      const codes = offer.options?.flatMap(({ option, enabled }) => (enabled && !takesRal(option) ? option.code : []));
      // One colour or cloth stands for all.
      const answers =
        codes?.slice(0, codes.length > 6 ? 1 : 6) ??
        (step.text ? [''] : [offer.min, Math.min(offer.min + 1200, offer.max), offer.max]);
      return 1 + Math.max(...answers.map((answer) => longest({ ...chosen, [step.code]: answer })));
    }
    expect(longest({}), product.slug).toBe(6);
  }
});
