import { useRef, useState } from 'react';
import { createAttempts } from '../../../shared/stores/attempts.ts';
import { createDraft } from '../../../shared/stores/draft.ts';
import { tabStorage } from '../core/storage.ts';
import { toast } from './toast.tsx';

export interface Action<A> {
  run(argument: A): Promise<void>;
  busy: boolean;
}

/**
 * What a button does: one run at a time, and a failure becomes a toast unless `onError` takes it. The idempotency key
 * stays the same until a run with that argument has had an answer; with a `name` for the deed, also over a reload.
 */
export function useAction<A = void>(
  action: (argument: A, options: { idempotencyKey: string }) => Promise<unknown>,
  onError: (error: unknown) => void = toast.error,
  name?: string,
): Action<A> {
  const [busy, setBusy] = useState(false);
  const running = useRef(false);
  const [attempt] = useState(() => createAttempts(name ? createDraft(() => tabStorage, 'lamel:1:attempt') : undefined));
  const closeError = useRef<() => void>(undefined);
  async function run(argument: A): Promise<void> {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    // The last failure has been answered.
    closeError.current?.();
    const { id = argument } = (argument ?? {}) as { id?: unknown };
    try {
      await attempt(`${name} ${id}`, (idempotencyKey) => action(argument, { idempotencyKey }));
    } catch (error) {
      closeError.current = toast.raisedBy(() => onError(error));
    } finally {
      running.current = false;
      setBusy(false);
    }
  }
  return { run, busy };
}
