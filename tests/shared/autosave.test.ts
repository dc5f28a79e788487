import { expect, test } from 'vitest';
import { createAutosave } from '../../shared/stores/autosave.ts';

function memory() {
  const kept = new Map<string, string>();
  return {
    kept,
    getItem: (key) => kept.get(key) ?? null,
    setItem: kept.set.bind(kept),
    removeItem: kept.delete.bind(kept),
  };
}

/** A new tab on one record. */
function open(spare, version: number, save: (changes) => Promise<unknown>) {
  const draft = { key: 'quote', storage: memory(), spare };
  return createAutosave({ initial: { note: '' }, version: () => version, save, draft });
}

async function closedWithoutConnection() {
  const spare = memory();
  const tab = open(spare, 1, () => Promise.reject(new Error('offline')));
  tab.change({ note: 'Let op de hond' });
  expect(await tab.flush()).toBe(false);
  return spare;
}

test('what a closed tab could not save is saved by the next, and then forgotten', async () => {
  const spare = await closedWithoutConnection();
  const saved = [];
  await open(spare, 1, async (changes) => saved.push(changes)).flush();
  expect(saved).toEqual([{ note: 'Let op de hond' }]);
  expect(spare.kept.size).toBe(0);
});

test("it is not laid over someone else's later change", async () => {
  const tab = open(await closedWithoutConnection(), 2, async () => {});
  expect([tab.$values.get(), tab.$state.get()]).toEqual([{ note: '' }, { status: 'idle' }]);
});
