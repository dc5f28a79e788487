import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { checkExpression } from '../../../shared/engine/check-expression.ts';
import { evaluate, holds, readersFor } from '../../../shared/engine/exact.ts';
import { MAX_DEPTH, MAX_EXPRESSION_LENGTH } from '../../../shared/engine/limits.ts';
import { createModel } from '../../../shared/engine/model.ts';
import { parserFor } from '../../../shared/engine/parser.ts';
import { choice, productOf, size } from './products.ts';
import { seeded } from './random.ts';
import { randomCondition } from './small-products.ts';

const product = productOf([
  size('breedte', 0, 7000),
  size('hoogte', 0, 7000, { filter: 'fd(breedte) > 100' }),
  choice('uitval', ['2500', '3000']),
  choice('Bediening', ['IO', 'BAND']),
  choice('zender', ['1K'], { filter: "cfd(bediening) == 'BAND'" }),
  size('merk', undefined, undefined, { text: true }),
]);
const readerOf = readersFor(product.features);
const read = readerOf({ breedte: 3500, hoogte: 2800, uitval: '2500', Bediening: 'IO' });
const values = [3500, 2800, 0, 0, -1, 0];
const { compiler, parse } = createModel(product, parserFor(product));

/** The verdicts of the exact evaluator and the engine's closures. */
function verdicts(source: string) {
  const tree = parse(source);
  return [holds(tree, read), compiler.condition(tree).test({ low: values, high: values }) > 0];
}

describe('a condition', () => {
  test.each([
    ['fd(breedte) == 3500', true],
    ['FD( Breedte )>=3500 and Not fd("hoogte")>2800', true],
    ['fd(bediening) == \'IO\' AND cfd(BEDIENING) != "BAND"', true],
    ["cfd(bediening) IN ('BAND', 'IO')", true],
    ["NOT cfd(bediening) in ('IO')", false],
    ['fd(breedte) IN (1, 3500)', true],
    ["cfd(breedte) == '3500' AND cfd(uitval) == '2500' AND dfd(uitval) == 2500", true],
    ["cfd(zender) == 'NVT' AND fd(zender) == 'NVT'", true],
    ['1 < 2 OR 1 < 2 AND 2 < 1', true],
    ['(1 < 2 OR 1 < 2) AND 2 < 1', false],
    ['NOT 1 < 2 AND 2 < 1', false],
    ['Pantseroppervlak <= 9.8', true],
    ['Pantseroppervlak < 9.8', false],
    ['doek \n OPPERVLAKTE == 9.8', true],
    ['3000 * 1.1 <= 3300', true],
    ['0.1 + 0.2 == 0.3', true],
    ['1 / 3 * 3 == 1', true],
    ['ceil(fd(hoogte) * 1.1) == 3080 AND floor(4.35 * 100) == 435', true],
    ["if(1 < 2, cfd(bediening), 'BAND') == 'IO'", true],
  ])('%j is %s', (source, truth) => {
    expect(checkExpression(product, source, 'condition')).toBeNull();
    expect(verdicts(source)).toEqual([truth, truth]);
  });
});

describe('an amount', () => {
  const amount = (source: string, reader = read) => {
    const [top, bottom] = evaluate(parse(source), reader);
    return Number(top) / Number(bottom);
  };

  test.each([
    ['2 + 3 * 4', 14],
    ['10 - 3 - 2', 5],
    ['24 / 4 / 2', 3],
    ['-2 * -.5', 1],
    ['6 / -4', -1.5],
    ['max(1, 7, 3) + min(4, 2)', 9],
    ['ceil(-1.5) * 10 + floor(-1.5)', -12],
    ['round(2.5) * 100 + round(-2.5) * 10 + round(0.49)', 270],
    ['14 * fd(hoogte) / 1000', 39.2],
    ['69 * max(4, Doek oppervlakte)', 676.2],
    ['5 / (fd(breedte) - 3500)', 0],
  ])('%j is %d', (source, value) => expect(amount(source)).toBe(value));

  test('reads a step that does not apply as 0, and then takes the projection for the area', () => {
    const narrow = readerOf({ breedte: 100, uitval: '3000' });
    expect([amount('fd(hoogte)', narrow), amount('Doek oppervlakte', narrow)]).toEqual([0, 0.3]);
  });
});

describe('a fault', () => {
  test.each([
    ['', 1, 'expected a number'],
    ['fd(breedte) >', 14, 'expected a number'],
    ['fd(breedte) = 5', 13, "write '=='"],
    ['1 < 2 && 2 < 3', 7, 'write AND'],
    ['1 < 2 of 2 < 3', 7, 'write OR'],
    ['Pantseroppervlak < 9,8', 21, 'with a point'],
    ["cfd(bediening) == 'IO", 19, 'not closed'],
    ['cfd(bediening) == ‘IO’', 19, 'straight quotes'],
    ['(1 < 2', 7, "expected ')'"],
    ['1 < 2 < 3', 7, 'or the end'],
    ['if(1 < 2, 3) > 0', 1, 'if takes three'],
    ['1234567890123456 > 0', 1, 'at most 15 digits'],
    ['1 < fd(diepte)', 5, "unknown step 'diepte'"],
    ['fd(constructor) > 0', 1, 'unknown step'],
    ["cfd(merk) == 'x'", 1, 'free text'],
    ['fd(bediening) == 5', 18, 'text is compared with a number'],
    ["cfd(bediening) IN ('IO', 'io')", 26, "has no option 'io'"],
    ['dfd(uitval) == 2600', 16, "has no option '2600'"],
    ['dfd(bediening) > 0', 1, 'is a number'],
    ['fd(breedte) + 1', 13, 'expected a condition'],
    ['1 / 0 > 0', 5, 'division by zero'],
    ['Pantseroppervlakte < 9', 1, "unknown name 'Pantseroppervlakte'"],
    ['1 < breedte', 5, "unknown name 'breedte'"],
    ['afronden(1.5) > 0', 1, "unknown function 'afronden'"],
    ['1 < 2 mits 2 < 3', 7, "not 'mits'"],
    ['val(gewicht) > 0', 1, "unknown value 'gewicht'"],
    ["lookup(maten, 'max', 1) > 0", 1, "unknown table 'maten'"],
    ['attr(bediening, as) > 0', 1, "has the property 'as'"],
    ['attr(breedte, as) > 0', 1, 'attr takes a choice'],
    ['sum(1) > 0', 1, "only in a charge's amount"],
    ['subtotal > 0', 1, 'dealer_only'],
  ])('in %j is at %i: %s', (source, position, cause) => {
    expect(checkExpression(product, source, 'condition')).toEqual({
      position,
      cause: { en: expect.stringContaining(cause), nl: expect.stringMatching(/^['A-Z]/) },
    });
  });

  test('is naming the step itself, or a later one', () => {
    expect(checkExpression(product, 'fd(breedte) > 0', 'condition', { before: 1 })).toBeNull();
    expect(checkExpression(product, 'fd(hoogte) > 0', 'condition', { before: 1 }).cause.en).toContain('later step');
  });

  test.each([
    ['brackets', (n) => `${'('.repeat(n)}1 < 2${')'.repeat(n)}`],
    ['NOT', (n) => `${'NOT '.repeat(n)}1 < 2`],
    ['signs', (n) => `${'-'.repeat(n)}1 < 2`],
    ['calls', (n) => `${'ceil('.repeat(n)}1${')'.repeat(n)} < 2`],
    ['terms', (n) => `${'0+'.repeat(n)}1 < 2`],
  ])('is one level too many of %s', (_, nested) => {
    expect(verdicts(nested(MAX_DEPTH))).toEqual([true, true]);
    for (const depth of [MAX_DEPTH + 1, 1500])
      expect(checkExpression(product, nested(depth), 'condition').cause.en).toContain('64 levels');
  });

  test('is one character too many', () => {
    const longest = `${'1>2 OR '.repeat(1400)}1<2`.padEnd(MAX_EXPRESSION_LENGTH);
    expect(verdicts(longest)).toEqual([true, true]);
    expect(checkExpression(product, `${longest} `, 'condition').cause.en).toContain('10000 characters');
  });
});

test('any text gives a fault with a position, or a condition on which both evaluators agree', () => {
  const token = fc.constantFrom(
    ...`( ) , ' " + - * / == != < >= = . 0 1 2.5 999999999999999 AND OR NOT IN if max ceil round lookup( attr( val( ral( sum fd fd( fd(breedte) cfd(zender) dfd(uitval) 'IO' 'NVT' Pantseroppervlak __proto__ \u0000 \ud800 İ`.split(
      ' ',
    ),
  );
  const steps = product.features.slice(0, 3).map((step) => ({ ...step }));
  const sound = fc.nat().map((seed) => randomCondition(seeded(seed), steps, 3));
  const damaged = fc
    .tuple(sound, fc.nat(), fc.nat(3), token)
    .map(
      ([source, at, length, insert]) =>
        source.slice(0, at % source.length) + insert + source.slice((at % source.length) + length),
    );
  const soup = fc.array(token, { maxLength: 12 }).map((tokens) => tokens.join(' '));
  const flood = fc.tuple(token, token, fc.nat(5000)).map(([first, second, times]) => `${first}${second}`.repeat(times));
  const outcomes = { faults: 0, results: 0 };
  fc.assert(
    fc.property(fc.oneof(sound, damaged, damaged, soup, flood, fc.string({ unit: 'binary' })), (source) => {
      const fault = checkExpression(product, source, 'condition');
      outcomes[fault ? 'faults' : 'results']++;
      if (fault) return fault.position >= 1 && fault.position <= source.length + 1 && !!fault.cause.nl;
      return new Set(verdicts(source)).size === 1;
    }),
    { seed: 1, numRuns: Number(process.env.ENGINE_TEXTS ?? 6000) },
  );
  expect(Math.min(outcomes.faults, outcomes.results)).toBeGreaterThan(500);
});
