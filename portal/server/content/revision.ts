import { lock } from '../core/db/transaction.ts';
import { conflict, found } from '../core/http/errors.ts';
import type { Services } from '../core/services.ts';
import { texts } from './texts.ts';

/** The revision that a save gets. It refuses one that was based on an older text; without `seen` it overwrites. */
export function nextRevision(stored: number, seen: number | undefined): number {
  if (seen !== undefined && seen !== stored) throw conflict(texts.changed);
  return stored + 1;
}

/** Staff's saves take turns. They are few, and a page, the menu and a picture can depend on each other. */
export function lockContent(tx: Services): Promise<void> {
  return lock(tx, 'content');
}

export function stillThere<T>(record: T | undefined): T {
  return found(record, texts.gone);
}
