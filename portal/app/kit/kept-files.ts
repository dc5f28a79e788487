import { createStore, del, entries, set } from 'idb-keyval';
import { userKey } from '../core/storage.ts';

const FORMAT = 1;
const KEEP_MS = 30 * 24 * 60 * 60 * 1000;

export interface ChosenFile {
  id: string;
  file: File;
}

interface Kept {
  format: number;
  /** The user and the record. */
  owner: string;
  at: number;
  file: File;
}

const store = createStore('lamel-uploads', 'files');

/** Storage that is full or forbidden keeps nothing; the upload goes on all the same. */
async function attempt<T>(use: () => Promise<T>): Promise<T | undefined> {
  try {
    return await use();
  } catch {
    return undefined;
  }
}

/** A photo that was just taken is nowhere else, so the browser holds it until the server does. */
export function keepFile(record: string, { id, file }: ChosenFile): Promise<void> {
  const kept: Kept = { format: FORMAT, owner: userKey(record), at: Date.now(), file };
  return attempt(() => set(id, kept, store));
}

export function forgetFile(id: string): Promise<void> {
  return attempt(() => del(id, store));
}

/** The ids of all files of a user that never arrived. */
export async function filesKeptFor(userId: number): Promise<string[]> {
  const all = (await attempt(() => entries<string, Kept>(store))) ?? [];
  return all.flatMap(([id, { owner }]) => (owner.endsWith(userKey('', userId)) ? id : []));
}

/** The record's files that never arrived, oldest first. */
export async function keptFiles(record: string): Promise<ChosenFile[]> {
  const all = (await attempt(() => entries<string, Kept>(store))) ?? [];
  const expired = ({ at }: Kept): boolean => at < Date.now() - KEEP_MS;
  for (const [id, kept] of all) if (expired(kept)) void forgetFile(id);
  return all
    .filter(([, kept]) => kept.format === FORMAT && kept.owner === userKey(record) && !expired(kept))
    .sort(([, a], [, b]) => a.at - b.at)
    .map(([id, { file }]) => ({ id, file }));
}
