import { expect, test } from 'vitest';
import { ApiError } from '../../shared/api/client.ts';
import { createAutosave } from '../../shared/stores/autosave.ts';
import { createEditDraft } from '../../shared/stores/edit-draft.ts';
import { memoryStorage } from '../support/network.ts';

/** A new tab on one record. */
function open(spare, version: number | undefined, save: (changes) => Promise<unknown>, storage = memoryStorage()) {
  const draft = createEditDraft('quote', { tab: storage, spare });
  return createAutosave({ initial: { note: '', city: '' }, version: version && (() => version), save, draft });
}

async function closedWithoutConnection() {
  const spare = memoryStorage();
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
  const [spare, own] = [memoryStorage(), memoryStorage()];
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

test('a save without an answer is repeated before a later one, which is then based on it', async () => {
  const calls = [];
  const tab = open(memoryStorage(), 1, async (changes, { base }) => {
    if (calls.push([base.note, changes.note]) === 1) throw new ApiError(0);
  });
  tab.change({ note: 'Let op' });
  await tab.flush();
  tab.change({ note: 'Let op de hond' });
  await tab.flush();
  expect(calls).toEqual([
    ['', 'Let op'],
    ['', 'Let op'],
    ['Let op', 'Let op de hond'],
  ]);
});

test('a field that is refused does not keep another from being saved', async () => {
  const saved = [];
  const tab = open(memoryStorage(), 1, async (changes) => {
    if ('city' in changes) throw new ApiError(422, { errors: { city: ['Te kort.'] } });
    saved.push(changes);
  });
  tab.change({ note: 'Hond', city: 'B' });
  expect([await tab.flush(), saved]).toEqual([false, [{ note: 'Hond' }]]);
});

test('a draft of the first release is still saved', async () => {
  const storage = memoryStorage({
    'lamel:draft:quote': '{"format":1,"version":4,"changes":{"note":"Hond"},"held":{}}',
  });
  const saved = [];
  await open(memoryStorage(), 4, async (changes) => saved.push(changes), storage).flush();
  expect(saved).toEqual([{ note: 'Hond' }]);
});
