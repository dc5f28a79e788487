import { create } from 'superstruct';
import { expect, test } from 'vitest';
import { Day, Email, Quantity, text } from '../../../shared/api/fields.ts';
import { readColour } from '../../../shared/api/shops/shops.ts';
import { readSize } from '../../../shared/engine/size-input.ts';
import { cleanText } from '../../../shared/text/clean.ts';
import { readDay } from '../../../shared/text/dates.ts';
import { searchFor } from '../../../shared/text/search.ts';
import { isTime, tidyTime } from '../../../shared/text/times.ts';

test.each([...'\u200b\u200c\u200d\u200e\u202a\u202c\u2060\u2066\ufeff\u00ad\0'])(
  'a pasted %j changes no field',
  (mark) => {
    const pasted = (typed) => mark + typed.slice(0, 2) + mark + typed.slice(2) + mark;
    expect(create(pasted('An@example.com'), Email)).toBe('an@example.com');
    expect(create(pasted('Daniëlle'), text(8))).toBe('Daniëlle');
    expect(create(pasted('120'), Quantity)).toBe(120);
    expect(create(pasted('2030-01-31'), Day)).toBe('2030-01-31');
    expect(readSize(pasted('1250'))).toEqual({ value: 1250 });
    expect(readColour(pasted('#1d4ed8'))).toBe('#1d4ed8');
  },
);

test('cleaning keeps what can be seen', () => {
  for (const kept of ['علی\u200cرضا', '👩\u200d🔧', 'Łukasz\n2 m²']) expect(cleanText(kept)).toBe(kept);
  expect(cleanText('\u00a0de\u00a0Wit\r\nDanie\u0308lle ')).toBe('de Wit\nDaniëlle');
  for (const typed of ['mailto:an@example.com', 'An de Wit <An@example.com>;'])
    expect(create(typed, Email)).toBe('an@example.com');
  expect(() => create('a@example.com, B <b@example.com>', Email)).toThrow();
});

test.each([
  [['0600112233', '+31 6 00 11 22 33', '06-00112233', '0031 6 0011 2233', '+31 (0)6 00.11.22.33', '31600112233']],
  [['(033) 400 11 22', '033-4001122', '+31334001122']],
  [['+32 470 00 11 22', '0470/00.11.22']],
  [['+44 20 7946 0000', '00442079460000']],
  [['3811AB', '3811 ab', '3811-AB']],
  [['2026-0010', '2026–0010', '20260010']],
  [["d'Hondt", 'D’Hondt', "d'\u200bhöndt"]],
])('each of %j finds the others', (spellings) => {
  for (const stored of spellings)
    for (const typed of spellings)
      expect(searchFor(`wit ${typed}`)('de Wit', '12', stored), `${typed} in ${stored}`).toBe(true);
});

test('a part of a number is found, and another number is not', () => {
  for (const typed of ['06-00', '+31 6 00', '112233', '11-22-33', '22 33'])
    expect(searchFor(typed)('+31 6 00 11 22 33'), typed).toBe(true);
  expect(searchFor('06 00 11 33 22')('06 00 11 22 33')).toBe(false);
  expect(searchFor('0031')('2026-0010')).toBe(false);
  expect(searchFor('1.5')('15 m')).toBe(false);
});

test('a day is read day first', () => {
  for (const typed of [
    '3-4-2030',
    '03/04/2030',
    '3.4.30',
    '03042030',
    '030430',
    '3 april 2030',
    '3 Apr. 2030',
    '2030-04-03',
  ])
    expect(readDay(typed), typed).toBe('2030-04-03');
  for (const typed of ['', '4/13/2030', '29-02-2030', '3-4', '3-4-203', '3 xyz 2030', '0-1-2030'])
    expect(readDay(typed), typed).toBeNull();
});

test('a time is read on the 24-hour clock, as people type it', () => {
  for (const typed of ['8:30', '08.30', '8,30', '830', '0830', '8u30', ' 08:30 uur'])
    expect(tidyTime(typed), typed).toBe('08:30');
  expect(['8', '13 uur', '130', ''].map(tidyTime)).toEqual(['08:00', '13:00', '01:30', '']);
  for (const typed of ['24:00', '8:60', '8:3', '8:30 PM', 'ochtend'])
    expect(isTime(tidyTime(typed)), typed).toBe(false);
});
