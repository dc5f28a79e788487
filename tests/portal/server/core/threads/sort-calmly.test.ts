import { expect, test } from 'vitest';
import { sortCalmly } from '../../../../../portal/server/core/threads/sort-calmly.ts';

test.each([0, 1, 1000, 1001, 5432])('%i items come out as `toSorted` gives them, equal ones too', async (count) => {
  const items = Object.freeze(Array.from({ length: count }, (_, at) => ({ at, key: (at * 7919) % 613 })));
  const byKey = (a, b) => a.key - b.key;
  expect(await sortCalmly(items, byKey)).toEqual(items.toSorted(byKey));
});
