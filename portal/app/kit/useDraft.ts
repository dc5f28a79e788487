import { type Dispatch, type SetStateAction, useEffect, useState } from 'react';
import { draftNamed } from '../core/storage.ts';

export function forgetDraft(name: string): void {
  draftNamed(name, true).write(null);
}

export function useDraft<T extends object>(name: string, initial: T): [T, Dispatch<SetStateAction<T>>] {
  const [first] = useState(() => ({ ...initial, ...draftNamed<T>(name).read()?.changes }));
  const [value, setValue] = useState(first);
  useEffect(() => {
    if (value !== first) draftNamed<T>(name).write({ changes: value });
  }, [name, value, first]);
  return [value, setValue];
}
