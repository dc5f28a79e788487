import { dropGuards } from './router.ts';

const KEY = 'lamel:1:user-changed';

/** A full load, so that nothing of the last user stays in memory or among this tab's drafts. Other tabs hear of it. */
export function startAfresh(path: string): void {
  try {
    sessionStorage.clear();
    localStorage.setItem(KEY, String(Math.random()));
  } catch {
    // Forbidden storage holds no drafts, and other tabs find out when they are next shown.
  }
  dropGuards();
  location.replace(path);
}

export function onAfreshElsewhere(listener: () => void): () => void {
  const hear = ({ key }: StorageEvent): unknown => key === KEY && listener();
  addEventListener('storage', hear);
  return () => removeEventListener('storage', hear);
}
