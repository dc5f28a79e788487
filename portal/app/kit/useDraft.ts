import { type Dispatch, type SetStateAction, useEffect, useState } from 'react';
import { browserStorage, tabStorage } from '../core/storage.ts';

const keyOf = (name: string): string => `lamel:1:typed:${name}`;

function readDraft<T extends object>(name: string | undefined, initial: T): T {
  try {
    return {
      ...initial,
      ...JSON.parse((name && (tabStorage.getItem(keyOf(name)) ?? browserStorage.getItem(keyOf(name)))) || '{}'),
    };
  } catch {
    return initial;
  }
}

export function forgetDraft(name: string): void {
  tabStorage.removeItem(keyOf(name));
  browserStorage.removeItem(keyOf(name));
}

/** State that outlives its component and a reload, and on request its tab. Without a name it is plain state. */
export function useDraft<T extends object>(
  name: string | undefined,
  initial: T,
  outlastsTab = false,
): [T, Dispatch<SetStateAction<T>>] {
  const [first] = useState(() => readDraft(name, initial));
  const [value, setValue] = useState(first);
  useEffect(() => {
    if (!name || value === first) return;
    const text = JSON.stringify(value);
    tabStorage.setItem(keyOf(name), text);
    if (outlastsTab) browserStorage.setItem(keyOf(name), text);
  }, [name, value, first, outlastsTab]);
  return [value, setValue];
}
