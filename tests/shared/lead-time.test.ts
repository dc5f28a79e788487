import { expect, test } from 'vitest';
import { tooEarlyFor } from '../../shared/orders/lead-time.ts';
import { addWorkingDays } from '../../shared/text/working-days.ts';

test.each([
  ['2030-01-04', 1, '2030-01-07', 'a weekend'],
  ['2030-01-05', 5, '2030-01-11', 'a start on Saturday'],
  ['2030-04-18', 2, '2030-04-23', 'Easter'],
  ['2030-12-24', 4, '2031-01-02', 'Christmas and New Year'],
])('from %s, %i working days end on %s: %s', (from, count, expected) => {
  expect(addWorkingDays(from, count)).toBe(expected);
});

test('a wished day is held against the slowest line, and against nothing where no line states a time', () => {
  const lines = [{ lead_days: 2 }, {}, { lead_days: 10 }];
  expect(tooEarlyFor('2030-01-17', lines, '2030-01-04')).toMatch(/10 werkdagen, dus op zijn vroegst 18-01-2030/);
  expect(tooEarlyFor('2030-01-18', lines, '2030-01-04')).toBeNull();
  expect(tooEarlyFor('2030-01-04', [{}], '2030-01-04')).toBeNull();
});
