import { expect, test } from 'vitest';
import { readLink } from '../../../portal/app/admin/content/read-link.ts';
import { reachable } from '../../../portal/app/home/desk-hours.ts';
import { whatsappLink } from '../../../shared/text/phone.ts';

test.each([
  ['2026-07-02T06:29:00Z', 'today'],
  ['2026-07-02T06:30:00Z', 'now'],
  ['2026-07-02T14:30:00Z', 'tomorrow'],
  ['2026-01-08T15:29:00Z', 'now'],
  ['2026-07-03T14:30:00Z', 'monday'],
  ['2026-07-04T10:00:00Z', 'monday'],
  ['2026-07-05T10:00:00Z', 'tomorrow'],
  ['2026-07-05T22:30:00Z', 'today'],
])('at %s the sales desk is reachable: %s', (moment, expected) => {
  expect(reachable(new Date(moment), '08:30', '16:30')).toBe(expected);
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
