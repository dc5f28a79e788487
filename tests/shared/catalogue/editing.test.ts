import { describe, expect, it } from 'vitest';
import { checkProduct } from '../../../shared/catalogue/check-product.ts';
import {
  inWords,
  readConditions,
  readImplication,
  writeConditions,
  writeImplication,
} from '../../../shared/catalogue/forms/conditions.ts';
import { codeFor, renameList, renameOption, renamePriceRule, renameStep } from '../../../shared/catalogue/rename.ts';
import { checkExpression } from '../../../shared/engine/check-expression.ts';
import { awning, awningGrids } from '../../support/awning.ts';

const product = awning();

describe('conditions as rows', () => {
  it.each([
    ["fd(breedte) >= 1200 AND cfd(kleur) != 'WIT'", 'Breedte is minstens 1200 mm en Kleur is niet Wit'],
    [
      "NOT cfd(uitval) IN ('1000', '1500') OR Pantseroppervlak < 2.5",
      'Uitval is niet 100 cm / 150 cm of Oppervlakte is minder dan 2,5 m²',
    ],
  ])('reads and writes %s', (source, words) => {
    expect(writeConditions(readConditions(product, source))).toBe(source);
    expect(inWords(product, source)).toBe(words);
  });

  it.each([
    'fd(breedte) + 1 > 2',
    'fd(breedte) > 1.100',
    'fd(breedte) IN (1, 2)',
    "cfd(breedte) == 'NVT'",
    'NOT fd(breedte) > 1',
    'fd(breedte) > 1 AND (fd(breedte) < 5 OR fd(breedte) > 9)',
    'fd(weg) > 1',
    'fd(',
  ])('leaves %s to the formula field', (source) => expect(readConditions(product, source)).toBeNull());

  it.each([
    { subject: 'fd(breedte)', test: '>=', operand: '?' },
    { subject: 'fd(breedte)', test: '<=', operand: 'lookup(?, ?, ?)' },
    { subject: 'cfd(kleur)', test: 'out', codes: [] },
  ])('keeps an unfinished row, as an error', (clause) => {
    const source = writeConditions({ join: 'AND', clauses: [clause] });
    expect(checkExpression(product, source, 'condition')).not.toBeNull();
    expect(readConditions(product, source).clauses).toEqual([clause]);
  });

  it('reads a rule as if and then', () => {
    const rule = { when: "cfd(bediening) == 'KOORD'", must: 'Pantseroppervlak <= 4' };
    expect(readImplication(product, "cfd(bediening) != 'KOORD' OR Pantseroppervlak <= 4")).toEqual(rule);
    const wider = { when: `${rule.when} OR fd(breedte) > 1`, must: `${rule.must} OR cfd(kleur) == 'WIT'` };
    for (const one of [rule, wider, { ...rule, must: '' }, { ...rule, when: '' }]) {
      expect(readImplication(product, writeImplication(one))).toEqual(one);
    }
  });
});

describe('renaming', () => {
  const rich = () => {
    const base = awning();
    const colours = base.features[3];
    return {
      ...base,
      option_lists: { lak: colours.options },
      features: [
        ...base.features.slice(0, 3),
        { ...colours, options: 'lak', default: 'WIT' },
        { ...colours, code: 'doek' },
      ],
      rules: [{ require: "CFD( Kleur ) IN ('WIT', \"WIT\") OR cfd(doek) == 'WIT'", reason: 'cfd(kleur)' }],
      drawing: { kind: 'awning', colours: { frame: ['kleur'] }, traits: { left: { step: 'kleur', options: ['WIT'] } } },
    };
  };
  const faults = (renamed) => checkProduct(renamed, { grids: awningGrids() }).faults;

  it('follows a step everywhere but in sentences', () => {
    const renamed = renameStep(renameStep(rich(), 3, 'lak'), 0, 'b');
    expect(faults(renamed)).toEqual([]);
    expect(renamed.rules[0].reason).toBe('cfd(kleur)');
  });

  it('follows an option only in the steps that offer it', () => {
    const renamed = renameList(renameOption(rich(), ['option_lists', 'lak'], 0, '9010'), 'lak', 'kleuren');
    expect(faults(renamed)).toEqual([]);
    expect(renamed.rules[0].require).toBe("CFD( Kleur ) IN ('9010', '9010') OR cfd(doek) == 'WIT'");
  });

  it('keeps a percentage on the rules that it counted', () => {
    expect(renamePriceRule(product, 1, 'Lakken').price[2].of).toEqual(['Basis', 'Lakken']);
    const shared = renamePriceRule(product, 1, 'Basis');
    expect(renamePriceRule(shared, 0, 'Tabel').price[2].of).toEqual(['Basis', 'Tabel']);
  });

  it('makes codes from names', () => {
    expect(['Kleur (kast)', '2500 mm', 'Crème', '?'].map((name) => codeFor(name, ['CREME']))).toEqual([
      'kleur_kast',
      '2500',
      'creme_2',
      'x',
    ]);
  });
});
