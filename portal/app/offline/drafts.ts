import { userKey } from '../core/storage.ts';
import { filesKeptFor, forgetFile } from '../kit/kept-files.ts';

// What a user has half typed or chosen is kept by the forms themselves, and must leave with the rest.

function keysOf(userId: number): string[] {
  try {
    return Object.keys(localStorage).filter((key) => key.endsWith(userKey('', userId)));
  } catch {
    return [];
  }
}

export async function countDrafts(userId: number): Promise<number> {
  return keysOf(userId).filter((key) => key.startsWith('lamel:draft:')).length + (await filesKeptFor(userId)).length;
}

export async function forgetDrafts(userId: number): Promise<void> {
  for (const key of keysOf(userId)) localStorage.removeItem(key);
  for (const id of await filesKeptFor(userId)) await forgetFile(id);
}
