import { describe, expect, test } from 'vitest';
import { readAnswer } from '../../../shared/engine/read-answer.ts';
import { readSize } from '../../../shared/engine/size-input.ts';
import { choice, productOf, size } from './products.ts';

describe('a typed size', () => {
  test.each([
    '1250',
    '1.250',
    ' 1250 ',
    '1250 mm',
    '1250MM',
    '1250 mm.',
    '1 250',
    '1\u00a0250',
    '01250',
    '1250,0',
    '1250.000',
    '1.250,00 mm',
    '1250\r\n',
  ])('%j is 1250', (text) => expect(readSize(text)).toEqual({ value: 1250 }));

  test.each([
    ['125,5', '125,5 cm', 1255],
    ['125.5', '125,5 cm', 1255],
    ['125 cm', '125 cm', 1250],
    ['1,25', '1,25 m', 1250],
    ['1,250', '1,250 m', 1250],
    ['1.250 m', '1,250 m', 1250],
    ['4,35 m', '4,35 m', 4350],
  ])('%j asks whether %s was meant', (text, meant, suggestion) => {
    expect(readSize(text)).toEqual({ error: `Bedoel je ${meant}? Dat is ${suggestion} mm.`, suggestion });
  });

  test.each(['', 'breed', '-1250', '1e3', '0x10', '12 50', '1250 x 900', '1250,5', '125,55', '125,5 mm', '50 inch'])(
    '%j is refused',
    (text) => expect(readSize(text)).toEqual({ error: 'Vul een heel getal in' }),
  );

  test('in another unit is not converted', () => {
    expect(readSize('3 Stuks', 'stuks')).toEqual({ value: 3 });
    expect(readSize('2,5', 'stuks')).toEqual({ error: 'Vul een heel getal in' });
  });
});

describe('a pasted cell', () => {
  const steps = {
    breedte: size('breedte'),
    uitval: choice('uitval', [{ code: '2500', title: '250 cm' }]),
    kleur: choice('kleur', [
      { code: '9001', title: 'Crème wit' },
      { code: 'W', title: 'Zuiver wit (9010)' },
      { code: 'RAL-KLEUR', title: 'Andere kleur' },
    ]),
  };
  const read = (code: string, cell: string) => readAnswer(productOf(Object.values(steps)), steps[code], cell);

  test.each([
    ['breedte', '1.250 mm', 1250],
    ['uitval', '2.500 mm', '2500'],
    ['uitval', '250 CM', '2500'],
    ['kleur', ' creme ', '9001'],
    ['kleur', 'w', 'W'],
    ['kleur', 'RAL 9001', '9001'],
    ['kleur', '9010', 'W'],
    ['kleur', 'ral7016', 'RAL-KLEUR:7016'],
    ['kleur', 'RAL-KLEUR:9001', 'RAL-KLEUR:9001'],
  ])('for %s, %j is %j', (code, cell, value) => expect(read(code, cell)).toEqual({ value }));

  test.each([
    ['wit', "'wit' past bij meer dan één keuze voor Kleur"],
    ['paars', "'paars' is geen keuze voor Kleur"],
    ['RAL 7099', 'RAL 7099 bestaat niet'],
    ['andere kleur', 'Selecteer je gewenste RAL kleur'],
    [' ', 'Kleur is nog niet ingevuld'],
  ])('%j is refused: %s', (cell, error) => expect(read('kleur', cell)).toEqual({ error }));
});
