import { expect, test } from 'vitest';
import { measure } from '../../../shared/drawing/measuring.ts';
import { engines } from './demo.ts';

const onWall = (width: number, height: number, chosen = {}) =>
  measure(engines.rolluik, chosen, { placement: 'on', widths: [width], heights: [height] });

test('on the wall, guides and box come on top of the opening', () => {
  expect(onWall(1200, 1000)).toEqual({
    width: {
      terms: [
        { label: 'Dagmaat', mm: 1200 },
        { label: 'Geleiders', mm: 110 },
      ],
      total: 1310,
    },
    height: {
      terms: [
        { label: 'Dagmaat', mm: 1000 },
        { label: 'Kast', mm: 137 },
        { label: 'Overlap', mm: 30 },
      ],
      total: 1167,
    },
    answers: { breedte: 1310, hoogte: 1167, kast: '137' },
    refusal: null,
  });
});

test('the box is chosen on the total, so one millimetre more can jump a size', () => {
  expect(onWall(1200, 1233).answers).toMatchObject({ hoogte: 1400, kast: '137' });
  expect(onWall(1200, 1234).answers).toMatchObject({ hoogte: 1414, kast: '150' });
});

test('other answers count: solar takes a larger box, and an earlier box is worked out again', () => {
  expect(onWall(1200, 1000, { bediening: 'SOLAR' }).answers).toMatchObject({ hoogte: 1180, kast: '150' });
  expect(onWall(1200, 1000, { kast: '205' }).answers.kast).toBe('137');
});

test('the smallest of three measurements fits a recess, and the largest is covered on the wall', () => {
  const sizes = { widths: [1203, 1198, 1201], heights: [1500, 1502, 1499] };
  const inside = measure(engines.screen, {}, { placement: 'in', ...sizes });
  expect(inside.answers).toEqual({ breedte: 1194, hoogte: 1496 });
  expect(inside.width.terms).toEqual([
    { label: 'Kleinste dagmaat', mm: 1198 },
    { label: 'Speling', mm: -4 },
  ]);
  expect(measure(engines.screen, {}, { placement: 'on', ...sizes }).answers).toEqual({
    breedte: 1273,
    hoogte: 1607,
    kast: '85',
  });
});

test('an opening that cannot be covered is refused on its size, not on a box', () => {
  expect(onWall(3950, 1000).refusal?.code).toBe('breedte');
  expect(onWall(1200, 3300).refusal?.code).toBe('hoogte');
  expect(onWall(1200, Number.NaN).refusal?.code).toBe('hoogte');
  expect(measure(engines.rolluik, {}, { placement: 'in', widths: [], heights: [] }).refusal?.code).toBe('breedte');
});

test('whatever it accepts can be finished with that very box', () => {
  for (let height = 400; height <= 3200; height += 97) {
    const { answers, refusal } = onWall(1500, height);
    expect(refusal).toBeNull();
    expect(engines.rolluik.resolve(answers, { defaults: true })).toMatchObject({ finished: true, answers });
  }
});
