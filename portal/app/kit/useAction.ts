import { useRef, useState } from 'react';
import { newId } from '../../../shared/api/client.ts';
import { toast } from './toast.tsx';

export interface Action<A> {
  run(argument: A): Promise<void>;
  busy: boolean;
}

/**
 * What a button does: one run at a time, and a failure becomes a toast unless `onError` takes it.
 * The idempotency key stays the same until a run succeeds.
 */
export function useAction<A = void>(
  action: (argument: A, options: { idempotencyKey: string }) => Promise<unknown>,
  onError: (error: unknown) => void = toast.error,
): Action<A> {
  const [busy, setBusy] = useState(false);
  const running = useRef(false);
  const key = useRef<string | null>(null);
  async function run(argument: A): Promise<void> {
    if (running.current) return;
    running.current = true;
    setBusy(true);
    key.current ??= newId();
    try {
      await action(argument, { idempotencyKey: key.current });
      key.current = null;
    } catch (error) {
      onError(error);
    } finally {
      running.current = false;
      setBusy(false);
    }
  }
  return { run, busy };
}
