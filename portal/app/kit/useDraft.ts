import { type Dispatch, type SetStateAction, useEffect, useState } from 'react';
import { tabStorage } from '../shell/storage.ts';

const keyOf = (name: string): string => `lamel:1:typed:${name}`;

function readDraft<T extends object>(name: string | undefined, initial: T): T {
  try {
    return { ...initial, ...JSON.parse((name && tabStorage.getItem(keyOf(name))) || '{}') };
  } catch {
    return initial;
  }
}

export function forgetDraft(name: string): void {
  tabStorage.removeItem(keyOf(name));
}

/** State that outlives its component and a reload, in this tab. Without a name it is plain state. */
export function useDraft<T extends object>(name: string | undefined, initial: T): [T, Dispatch<SetStateAction<T>>] {
  const [first] = useState(() => readDraft(name, initial));
  const [value, setValue] = useState(first);
  useEffect(() => {
    if (name && value !== first) tabStorage.setItem(keyOf(name), JSON.stringify(value));
  }, [name, value, first]);
  return [value, setValue];
}
