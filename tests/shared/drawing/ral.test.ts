import { expect, test } from 'vitest';
import { RAL_COLOURS, ralHex } from '../../../shared/drawing/ral.ts';
import { searchRal } from '../../../shared/drawing/ral-search.ts';
import { isRalCode } from '../../../shared/engine/ral.ts';

const found = (query: string) => searchRal(RAL_COLOURS, query).map(({ code }) => code);

test('the table has exactly the codes that the engine accepts, each with a colour and a name', () => {
  const accepted = Array.from({ length: 10_000 }, (_, code) => `${code}`).filter(isRalCode);
  expect(RAL_COLOURS.map(({ code }) => code)).toEqual(accepted);
  expect(accepted).toHaveLength(216);
  expect(RAL_COLOURS.filter(({ hex, name }) => !/^#[\da-f]{6}$/.test(hex) || !name)).toEqual([]);
  expect(RAL_COLOURS.find(({ code }) => code === '7016').name).toBe('Antracietgrijs');
  expect([ralHex('7016'), ralHex('7017')]).toEqual(['#373f43', undefined]);
});

test.each([
  ['7016', '7016'],
  [' RAL 7016 ', '7016'],
  ['ral-7016', '7016'],
  ['ANTRACIET', '7016'],
  ['creme wit', '9001'],
  ['zuiverwit', '9010'],
  ['9005 gitzwart', '9005'],
  ['beige', '1001'],
])('%j finds %s first', (query, code) => {
  expect(found(query)[0]).toBe(code);
});

test('a group finds its colours, nothing finds all, and nonsense finds none', () => {
  expect(found('oranje')).toContain('2002');
  expect(found('')).toHaveLength(216);
  expect(found('xyz(')).toEqual([]);
});
