import { expect, test } from 'vitest';
import { reachable } from '../../../../portal/app/content/home/desk-hours.ts';
import { readLink } from '../../../../portal/app/core/read-link.ts';
import { addDays } from '../../../../shared/text/dates.ts';
import { whatsappLink } from '../../../../shared/text/phone.ts';
import { isHoliday } from '../../../../shared/text/working-days.ts';

test.each([
  ['2026-07-02T06:29:00Z', 'today'],
  ['2026-07-02T06:30:00Z', 'now'],
  ['2026-07-02T14:30:00Z', 'tomorrow'],
  ['2026-01-08T15:29:00Z', 'now'],
  ['2026-07-03T14:30:00Z', 'monday'],
  ['2026-07-04T10:00:00Z', 'monday'],
  ['2026-07-05T10:00:00Z', 'tomorrow'],
  ['2026-07-05T22:30:00Z', 'today'],
  ['2026-12-25T10:00:00Z', 'monday'],
  ['2026-12-31T16:00:00Z', 'monday'],
  ['2026-04-03T15:00:00Z', 'tuesday'],
  ['2026-04-27T05:00:00Z', 'tomorrow'],
  ['2026-05-13T15:00:00Z', 'friday'],
  ['2028-12-22T16:00:00Z', 'wednesday'],
])('at %s the sales desk is reachable: %s', (moment, expected) => {
  expect(reachable(new Date(moment), '08:30', '16:30')).toBe(expected);
});

test.each([
  [2026, '01-01 04-06 04-27 05-14 05-25 12-25 12-26'],
  [2027, '01-01 03-29 04-27 05-06 05-17 12-25 12-26'],
  [2038, '01-01 04-26 04-27 06-03 06-14 12-25 12-26'],
  [2049, '01-01 04-19 04-27 05-27 06-07 12-25 12-26'],
  [2076, '01-01 04-20 04-27 05-28 06-08 12-25 12-26'],
])('the holidays of %i are %s', (year, expected) => {
  const days = Array.from({ length: 365 }, (_, passed) => addDays(`${year}-01-01`, passed));
  expect(days.filter(isHoliday).map((day) => day.slice(5))).toEqual(expected.split(' '));
});

test.each([
  [' www.example.com/a b ', 'https://www.example.com/a%20b'],
  ['https://portal.example.com/onderdelen?search=as', '/onderdelen?search=as'],
  ['/garantie', '/garantie'],
  ['Info@example.com', 'mailto:Info@example.com'],
  ['088 - 000 00 00', 'tel:+31880000000'],
  ['javascript:x()', null],
  ['garantie', null],
  ['https://', null],
])('the typed address %j links to %j', (typed, expected) => {
  expect(readLink(typed, 'https://portal.example.com')).toBe(expected);
});

test.each(['06-12345678', '+31 (0)6 12 34 56 78', '0031612345678', '(06) 12345678'])('%s opens WhatsApp', (number) => {
  expect(whatsappLink(number)).toBe('https://wa.me/31612345678');
});
