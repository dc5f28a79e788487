import { describe, expect, test } from 'vitest';
import { createEngine } from '../../../shared/engine/engine.ts';
import { summarise } from '../../../shared/engine/summary.ts';
import { availability, choice, option, productOf, size } from './products.ts';

const shutter = productOf([
  size('breedte', 400, 3000),
  choice('lamel', ['LICHT', 'ZWAAR']),
  choice('bediening', ['BAND', option('MOTOR', 'fd(breedte) >= 600', 'Vanaf 600 mm breed')], { required: true }),
  choice('motor', [option('KLEIN', "cfd(lamel) == 'LICHT'"), 'MIDDEN', 'GROOT'], {
    filter: "cfd(bediening) == 'MOTOR'",
  }),
  choice('zender', ['1K', '5K'], { filter: "cfd(bediening) == 'MOTOR'", default: '1K' }),
  choice('kast', ['RECHT', 'SCHUIN', 'ROND'], { default: 'first' }),
  choice(
    'geleider',
    ['SMAL', 'BREED'].map((code) => option(code, "cfd(kast) != 'ROND' OR fd(breedte) < 1000")),
    { required: true },
  ),
  choice('kleur_kast', ['WIT', 'GRIJS', 'RAL-KLEUR']),
  choice('kleur_lamel', ['WIT', 'RAL-KLEUR'], { default: 'WIT' }),
]);
const engine = createEngine(shutter);
const finished = {
  breedte: 2000,
  lamel: 'LICHT',
  bediening: 'MOTOR',
  motor: 'KLEIN',
  zender: '5K',
  kast: 'RECHT',
  geleider: 'SMAL',
  kleur_kast: 'GRIJS',
  kleur_lamel: 'WIT',
};

describe('an offer', () => {
  test('disables a box for which no required guide fits, with the reason', () => {
    expect(availability(engine.offer(finished, 'kast'))).toEqual({
      RECHT: true,
      SCHUIN: true,
      ROND: 'Hiermee blijft er bij ‘Geleider’ geen keuze over',
    });
    expect(availability(engine.offer({ breedte: 999 }, 'kast')).ROND).toBe(true);
  });

  test("gives the catalogue's reason, or else names the answers in the way", () => {
    expect(availability(engine.offer({ breedte: 599 }, 'bediening')).MOTOR).toBe('Vanaf 600 mm breed');
    const ruled = createEngine({
      ...shutter,
      rules: [{ require: "fd(breedte) < 900 OR cfd(lamel) == 'LICHT' OR cfd(bediening) == 'MOTOR'" }],
    });
    expect(availability(ruled.offer({ breedte: 900, lamel: 'ZWAAR' }, 'bediening')).BAND).toBe(
      'Niet mogelijk in combinatie met Breedte (900 mm) en Lamel (Zwaar)',
    );
  });

  test.each([
    [599, ['BAND']],
    [600, ['BAND', 'RADIO']],
    [699, ['BAND', 'RADIO']],
    [700, ['BAND', 'RADIO', 'DRAAD']],
  ])('at %i mm is %j, with the rules in either order', (breedte, enabled) => {
    const rules = [
      { require: "cfd(bediening) != 'RADIO' OR fd(breedte) >= 600" },
      { require: "cfd(bediening) != 'DRAAD' OR fd(breedte) >= 700" },
    ];
    const steps = [size('breedte', 400, 3000), choice('bediening', ['BAND', 'RADIO', 'DRAAD'])];
    const [one, other] = [rules, rules.toReversed()].map((order) =>
      availability(createEngine(productOf(steps, { rules: order })).offer({ breedte }, 'bediening')),
    );
    expect(one).toEqual(other);
    expect(Object.keys(one).filter((code) => one[code] === true)).toEqual(enabled);
  });

  test('pre-selects the earlier colour where it exists, and else the default', () => {
    const following = (kleur_kast) => engine.offer({ ...finished, kleur_kast }, 'kleur_lamel').preselected;
    expect([following('RAL-KLEUR:3005'), following('GRIJS')]).toEqual(['RAL-KLEUR:3005', 'WIT']);
  });
});

describe('a changed answer', () => {
  test('clears only the motor that no longer suits, and says why', () => {
    const { motor, ...kept } = { ...finished, lamel: 'ZWAAR' };
    const result = engine.resolve({ ...kept, motor });
    expect(result.cleared).toEqual([{ code: 'motor', reason: 'Niet mogelijk in combinatie met Lamel (Zwaar)' }]);
    expect(result.chosen).toEqual(kept);
    expect(result.next.step.code).toBe('motor');
  });

  test('to manual control drops the remote: it is not asked, required, shown or accepted', () => {
    const { answers, finished: done } = engine.resolve({ ...finished, bediening: 'BAND' });
    expect(done).toBe(true);
    expect(summarise(shutter, answers).map(({ code }) => code)).not.toContain('zender');
    expect(engine.check(answers)).toEqual({ ok: true, answers });
    expect(engine.check({ ...answers, zender: '1K' })).toMatchObject({ ok: false, refusal: { code: 'zender' } });
  });

  test('works an automatic answer out again, so a wider shutter is asked about a motor', () => {
    const narrow = engine.resolve({ breedte: 500, lamel: 'LICHT' });
    expect(narrow.steps[2]).toMatchObject({ status: 'automatic', answer: 'BAND' });
    expect(engine.resolve({ ...narrow.chosen, breedte: 900 }).next.step.code).toBe('bediening');
  });

  test('reaches A2 with B2 from A1 with B1', () => {
    const require = "cfd(a) == 'A1' AND cfd(b) == 'B1' OR cfd(a) == 'A2' AND cfd(b) == 'B2'";
    const pairs = createEngine(
      productOf([choice('a', ['A1', 'A2']), choice('b', ['B1', 'B2'])], { rules: [{ require }] }),
    );
    expect(availability(pairs.offer({ a: 'A1', b: 'B1' }, 'a'))).toEqual({ A1: true, A2: true });
    expect(pairs.resolve({ a: 'A2', b: 'B1' })).toMatchObject({ finished: true, answers: { a: 'A2', b: 'B2' } });
  });

  test('reopens the step of a withdrawn colour, with a notice', () => {
    expect(engine.resolve({ ...finished, kleur_kast: 'BRUIN' })).toMatchObject({
      cleared: [{ code: 'kleur_kast', reason: 'Deze keuze is niet (meer) leverbaar' }],
      next: { step: { code: 'kleur_kast' } },
      chosen: { kleur_lamel: 'WIT' },
    });
  });
});

describe('a size', () => {
  const grid = {
    rows: { step: 'hoogte', sizes: [1000, 2000] },
    columns: { step: 'breedte', sizes: [1000, 1500, 2000] },
    cells: ['101', '100'],
  };
  const gridded = createEngine(productOf([size('breedte', 400, 3000), size('hoogte', 400, 3000)], { grids: [grid] }));

  test.each([399, 3001])('of %i gets the range message', (breedte) => {
    expect(engine.check({ ...finished, breedte }).refusal).toEqual({
      code: 'breedte',
      reason: 'Vul a.u.b. een getal in tussen 400 en 3000',
      nearest: [breedte < 400 ? 400 : 3000],
    });
  });

  test('in a gap of the grid gets the nearest on both sides', () => {
    expect(gridded.refuse({}, 'breedte', 1001)).toEqual({
      code: 'breedte',
      reason: 'Niet leverbaar in deze maat',
      nearest: [1000, 1501],
    });
  });

  test('beyond the last priced cell gets the narrowed range and its cause', () => {
    expect(gridded.refuse({ breedte: 1000 }, 'hoogte', 2000)).toBeNull();
    expect(gridded.refuse({ breedte: 2000 }, 'hoogte', 1001)).toEqual({
      code: 'hoogte',
      reason: 'Vul a.u.b. een getal in tussen 400 en 1000',
      cause: 'Niet leverbaar in deze maat',
      nearest: [1000],
    });
  });
});

test.each([
  { breedte: 2000.5 },
  { breedte: -2000 },
  { breedte: Number.NaN },
  { breedte: 1e21 },
  { breedte: '' },
  { breedte: null },
  { lamel: 'licht' },
  { kleur_kast: 'RAL-KLEUR' },
  { kleur_kast: 'RAL-KLEUR:7099' },
  { kleur_kast: 'WIT:7016' },
  { constructor: 'x' },
])('check refuses %o and names the step', (change) => {
  expect(engine.check({ ...finished, ...change })).toMatchObject({
    ok: false,
    refusal: { code: Object.keys(change)[0] },
  });
});
