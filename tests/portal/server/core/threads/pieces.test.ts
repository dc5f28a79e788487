import { expect, test } from 'vitest';
import { learnRevision, revisionOf } from '../../../../../portal/server/catalogue/items.ts';
import { mapCalmly } from '../../../../../portal/server/core/threads/breathe.ts';
import { fromPieces, toPieces } from '../../../../../portal/server/core/threads/pieces.ts';

test('long lists cross in pieces and come back whole, and all else as it is', async () => {
  const parts = Array.from({ length: 2501 }, (_, index) =>
    index % 2 ? [index] : { code: index, day: new Date(index) },
  );
  const rest = { bytes: Uint8Array.of(1), forged: { $pieces: ['tekst'] }, none: null };
  const job = { input: [{ live: new Map([['parts', parts]]), next: new Map([['parts', parts]]), rest }] };
  const sent = await toPieces(job);
  expect(sent.input[0].live.get('parts').$pieces).toHaveLength(11);
  expect(sent.input[0].rest).toBe(rest);
  const back = await fromPieces(structuredClone(sent));
  expect(back).toEqual(job);
  expect(back.input[0].next.get('parts')).toBe(back.input[0].live.get('parts'));
});

test.each([0, 1, 401])('the revision of %i parts is the same when it is worked out in pieces', async (count) => {
  const parts = Array.from({ length: count }, (_, index) => ({ name: 'Één', code: `${index}`, category: ['a'] }));
  await learnRevision(parts);
  expect(revisionOf(parts)).toBe(revisionOf([...parts]));
});

test('long work lets other calls through', async () => {
  let through = false;
  setImmediate(() => (through = true));
  const work = () => {
    for (const until = performance.now() + 3; performance.now() < until; );
    return through;
  };
  expect((await mapCalmly([1, 2, 3, 4], work)).at(-1)).toBe(true);
});
