import { expect, it } from 'vitest';
import { readDelimited } from '../../../shared/text/delimited.ts';

it.each([
  ['the same column', 'code;naam;prijs\nA;"Groot;10\nB;Buis 5";20', ['"Groot', 'Buis 5"']],
  ['a later column', 'code;naam;maat\nA;"Groot;10\nB;Buis;5"', ['"Groot', 'Buis']],
  ['rows with commas and spaces', 'code, naam, prijs\nA, "Groot, 10\nB, Buis 5", 20', ['"Groot', 'Buis 5"']],
  ['two columns', 'code\tnaam\r\nA\t"Groot\r\nB\tBuis 5"\r\n', ['"Groot', 'Buis 5"']],
  ['rows of which one is shorter', 'code;naam;eenheid;prijs;netto\nA;"Groot;st;10\nB;5";st;20;ja', ['"Groot', '5"']],
  ['the middle of a name', 'code;naam;prijs\nA;"Groot;10\nB;Buis 5" lang;20', ['"Groot', 'Buis 5" lang']],
  ['a quoted cell', 'code;naam;prijs\nA;"Groot;10\nB;"Buis; lang";20', ['"Groot', 'Buis; lang']],
])('keeps the rows between a stray quotation mark and one in %s', (_, text, names) => {
  const { rows, strayQuote } = readDelimited(text);
  expect([strayQuote, rows[1][1], rows[2][1]]).toEqual([2, ...names]);
});

it.each([
  ['A;"Groot" raam;10', '"Groot" raam'],
  ['A;Buis 5";10', 'Buis 5"'],
  ['A;"Buis 5""\nlang";10', 'Buis 5"\nlang'],
  ['A,"Motor, 10 Nm, stil\nmet kabel, 3 m",10', 'Motor, 10 Nm, stil\nmet kabel, 3 m'],
  ['A;"wit;grijs\nzwart;bruin";10\r\n', 'wit;grijs\nzwart;bruin'],
  ['A; "wit;grijs" ;10', 'wit;grijs'],
])('reads %j as one row', (text, name) => {
  const { rows, strayQuote } = readDelimited(text);
  expect([strayQuote, rows[0]]).toEqual([undefined, ['A', name, '10']]);
});

it('leaves a decimal comma alone where the text may be one column', () => {
  expect(readDelimited('125,5\n900,5', { maybeColumn: true }).rows).toEqual([['125,5'], ['900,5']]);
});
