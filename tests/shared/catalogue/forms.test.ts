import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { amountInWords, measuresOf, readAmount, writeAmount } from '../../../shared/catalogue/forms/amount.ts';
import {
  isRounding,
  OPERATIONS,
  readCalculation,
  writeCalculation,
} from '../../../shared/catalogue/forms/calculation.ts';
import { inWords, readConditions, writeConditions } from '../../../shared/catalogue/forms/conditions.ts';
import { proposeLookup, tableFor, writeLookup } from '../../../shared/catalogue/forms/lookups.ts';
import { findTerm, termsOf } from '../../../shared/catalogue/forms/terms.ts';
import { totalsOf } from '../../../shared/catalogue/forms/totals.ts';
import { renameValue } from '../../../shared/catalogue/rename.ts';
import { checkExpression } from '../../../shared/engine/check-expression.ts';
import { plainValue } from '../../../shared/engine/exact.ts';
import { parseExpression } from '../../../shared/engine/expression.ts';

const table = (text: string) => {
  const [headings, ...cells] = text.split(' // ').map((row) => row.split(';'));
  return { headings, cells };
};
const choice = (code, title, options) => ({ code, title, type: '2', options });
const product = {
  features: [
    { code: 'breedte', title: 'Breedte', type: '1', unit: 'mm' },
    { code: 'hoogte', title: 'Hoogte', type: '1', unit: 'mm' },
    { code: 'zenders', title: 'Zenders', type: '1', unit: 'stuks' },
    choice('lamel', 'Lamel', [
      { code: 'L38', title: 'Compact', properties: { 'Max breedte (mm)': '3000', kg: '3,6' } },
      { code: 'L44', title: 'Comfort', properties: { 'Max breedte (mm)': '3500', kg: '4' } },
    ]),
    choice('kast', 'Kast', [
      { code: '137', title: 'Klein' },
      { code: '150', title: 'Groot' },
    ]),
    choice(
      'doek',
      'Doek',
      ['B', 'A', 'B'].map((group, at) => ({ code: `D${at}`, title: `Doek ${at}`, properties: { Prijsgroep: group } })),
    ),
  ],
  values: [{ code: 'gewicht', title: 'Gewicht', unit: 'kg', formula: 'Pantseroppervlak * attr(lamel, kg)' }],
  tables: {
    'Max hoogte': table('lamel;137;150 // L38;1400;1900 // L44;1100;-'),
    doekprijs: table('groep;Prijs per m² // A;0 // B;12,50'),
    staffel: table('lamel;m2;prijs;kosten // L38, L44;vanaf 0;94;1 // L38, L44;vanaf 60;80;1'),
    leverbaar: table('doek;L38;L44 // D0;ja;- // D1;ja;ja // D2;-;ja'),
  },
};
const terms = termsOf(product);
const totals = totalsOf(terms, true);
const plain = (words: string) => words.replace(/\s/g, ' ');

describe('amounts', () => {
  it.each([
    ['-51', '€ -51,00', terms],
    ['26.4 * fd(breedte) / 1000', '€ 26,40 per meter breedte', terms],
    ['12 * max(1.5, fd(hoogte) / 1000)', '€ 12,00 per meter hoogte, minimaal 1,5 m', terms],
    ['69 * max(4, Pantseroppervlak)', '€ 69,00 per m², minimaal 4 m²', terms],
    ['76 * fd(zenders)', '€ 76,00 maal zenders', terms],
    ['attr(lamel, kg) * Pantseroppervlak', 'Lamel › kg per m²', terms],
    [
      "lookup(doekprijs, 'Prijs per m²', attr(doek, prijsgroep)) * Pantseroppervlak",
      'volgens tabel doekprijs per m²',
      terms,
    ],
    ['if(sum(1) < 5, 45, 0)', '€ 45,00 vervalt vanaf 5 stuks', totals],
    ['if(subtotal < 750, 35, 0)', '€ 35,00 vervalt vanaf 750 euro', totals],
    ['22 * max(0, 40 - sum(Pantseroppervlak))', '€ 22,00 maal aantal m², voor wat ontbreekt aan 40 m²', totals],
  ])('reopen %s in their form', (source, words, own) => {
    expect(writeAmount(readAmount(product, own, source))).toBe(source);
    expect(plain(amountInWords(product, own, source))).toBe(words);
    expect(checkExpression(product, source, 'number', { names: ['sum', 'subtotal'] })).toBeNull();
  });

  it('reopen in any spelling and order', () => {
    expect(readAmount(product, terms, 'MAX(Doek oppervlakte,4)*69')).toEqual({
      rate: '69',
      per: 'Pantseroppervlak',
      least: '4',
    });
    expect(readAmount(product, terms, 'DFD( Breedte ) * 26.40 / 1000')).toEqual({
      rate: '26.40',
      per: 'fd(breedte) / 1000',
    });
  });

  it('price a count per piece and a length per metre, never the other way round', () => {
    const sources = measuresOf(terms).map(({ source }) => source);
    expect(sources).toEqual(expect.arrayContaining(['fd(zenders)', 'fd(breedte) / 1000']));
    for (const source of ['76 * fd(zenders) / 1000', '12 * fd(breedte)'])
      expect(readAmount(product, terms, source)).toBeNull();
  });

  it.each([
    ['1.100', 'wordt gelezen als 1,1'],
    ['max(14,40, fd(zenders))', 'wordt gelezen als twee waarden'],
    ['12 * breedte', "Onbekende naam 'breedte'"],
    ['? * Pantseroppervlak + ?', 'nog niet helemaal ingevuld'],
  ])('leave %s to the formula field, which says what is wrong', (source, message) => {
    expect(readAmount(product, terms, source)).toBeNull();
    const doubts = [];
    expect((checkExpression(product, source, 'number', {}, doubts) ?? doubts[0]).cause.nl).toContain(message);
  });
});

it('works a calculation out from the top down, and reads it back', () => {
  const apply = { '+': (a, b) => a + b, '-': (a, b) => a - b, '*': (a, b) => a * b, '/': (a, b) => a / b };
  const step = fc.record({
    operation: fc.constantFrom(...OPERATIONS.filter((one) => one !== 'round')),
    operand: fc.constantFrom('2', '-4', '0.5'),
  });
  fc.assert(
    fc.property(fc.array(step, { maxLength: 6 }), (given) => {
      const steps = given.map(({ operation, operand }) =>
        isRounding(operation) ? { operation } : { operation, operand },
      );
      const source = writeCalculation({ first: '7', steps });
      const expected = given.reduce(
        (sum, { operation, operand }) => (apply[operation] ?? Math[operation])(sum, Number(operand)),
        7,
      );
      expect(plainValue(parseExpression(source), () => undefined)).toBeCloseTo(expected, 5);
      expect(readCalculation(product, terms, source)).toEqual({ first: '7', steps });
    }),
    { seed: 1, numRuns: 200 },
  );
});

describe('tables', () => {
  it.each([
    ['Max hoogte', undefined, 'lookup(max hoogte, cfd(kast), cfd(lamel))'],
    ['doekprijs', undefined, "lookup(doekprijs, 'Prijs per m²', attr(doek, prijsgroep))"],
    ['staffel', 'val(gewicht)', 'lookup(staffel, ?, cfd(lamel), Pantseroppervlak)'],
    ['leverbaar', undefined, 'lookup(leverbaar, cfd(lamel), cfd(doek))'],
  ])('propose how %s is read', (name, hint, source) => {
    expect(writeLookup(proposeLookup(terms, name, product.tables[name], hint))).toBe(source);
  });

  it('start with a row per price group, or with a first tier', () => {
    expect(tableFor(findTerm(terms, 'attr(doek, prijsgroep)'), 'prijs')).toEqual(table('Prijsgroep;prijs // A; // B;'));
    expect(tableFor(findTerm(terms, 'Pantseroppervlak'), 'prijs')).toEqual(table('Oppervlakte (m²);prijs // vanaf 0;'));
  });
});

it.each([
  ['fd(breedte) <= attr(lamel, max_breedte)', 'Breedte is hoogstens Lamel › Max breedte (mm)'],
  ['fd(hoogte) <= lookup(max hoogte, cfd(kast), cfd(lamel))', 'Hoogte is hoogstens volgens tabel Max hoogte'],
  ["attr(doek, prijsgroep) == 'B' AND val(gewicht) > 12.5", 'Doek › Prijsgroep is B en Gewicht is meer dan 12,5 kg'],
  ["lookup(leverbaar, cfd(lamel), cfd(doek)) == 'ja'", 'De waarde volgens tabel leverbaar is ja'],
])('reopens the limit %s as rows', (source, words) => {
  expect(checkExpression(product, source, 'condition')).toBeNull();
  expect(writeConditions(readConditions(product, source))).toBe(source);
  expect(inWords(product, source)).toBe(words);
});

it('follows a renamed value', () => {
  const renamed = renameValue(
    { ...product, price: [{ label: 'val(gewicht)', amount: '2 * VAL( Gewicht )' }] },
    0,
    'kg',
  );
  expect([renamed.values[0].code, renamed.price[0]]).toEqual(['kg', { label: 'val(gewicht)', amount: '2 * VAL(kg)' }]);
});
