import { expect, test } from 'vitest';
import { ApiError } from '../../shared/api/client.ts';
import { createAutosave } from '../../shared/stores/autosave.ts';
import { createEditDraft } from '../../shared/stores/edit-draft.ts';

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
function open(spare, version: number | undefined, save: (changes) => Promise<unknown>, storage = memory()) {
  const draft = createEditDraft('quote', { tab: storage, spare });
  return createAutosave({ initial: { note: '', city: '' }, version: version && (() => version), save, draft });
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

test.each([2, undefined])('it waits for the user on a record of version %s, also while they edit', async (version) => {
  const spare = await closedWithoutConnection();
  const saved = [];
  const save = async (changes) => saved.push(changes);
  const tab = open(spare, version, save);
  expect([tab.$values.get().note, tab.$state.get()]).toEqual(['', { status: 'idle' }]);
  tab.change({ city: 'Baarn' });
  await tab.flush();

  const next = open(spare, version, save);
  expect(next.$held.get()).toEqual({ note: 'Let op de hond' });
  next.restoreHeld();
  await next.flush();
  expect(saved).toEqual([{ city: 'Baarn' }, { note: 'Let op de hond' }]);
  expect(spare.kept.size).toBe(0);
});

test('what a conflict refused, and what was typed after it, is held over the reload until it is dropped', async () => {
  const [spare, own] = [memory(), memory()];
  const tab = open(spare, 1, () => Promise.reject(new ApiError(409, {})), own);
  tab.change({ note: 'Let op de hond' });
  await tab.flush();
  tab.change({ city: 'Baarn' });

  const saved = [];
  const reloaded = open(spare, 1, async (changes) => saved.push(changes), own);
  await reloaded.flush();
  expect([saved, reloaded.$held.get()]).toEqual([[], { note: 'Let op de hond', city: 'Baarn' }]);
  reloaded.dropHeld();
  expect([own.kept.size, spare.kept.size]).toEqual([0, 0]);
});
