import { atom, type ReadableAtom } from 'nanostores';
import { ApiError, DEFAULT_ERROR } from '../api/client.ts';
import { Failure } from './failure.ts';

const SUCCESS_MS = 2000;
const READ_MS = 3000;
const FADE_MS = 200;
const MAX_TOASTS = 4;

export interface Toast {
  id: number;
  tone: 'success' | 'danger';
  at: number;
  text: string;
  retry?: () => void;
  /** It fades out, and then goes. */
  leaving?: boolean;
}

export interface Toasts {
  $toasts: ReadableAtom<Toast[]>;
  /** Hides by itself. */
  success(text: string): void;
  /** Takes a text or what was thrown, and stays until it is closed: by the user, or by whoever sees its cause go. */
  error(cause: unknown, retry?: () => void): void;
  /** Runs `raise`, and returns what closes the errors that it showed. */
  raisedBy(raise: () => void): () => void;
  /** Closes the errors of a page that was left. One with a retry stays, and so does one that came too late to be read. */
  leavePage(): void;
  close(id: number): void;
}

/** What to tell the user of a failure. A programming error's own message is not for them. */
export function messageOf(cause: unknown): string {
  if (typeof cause === 'string') return cause;
  return cause instanceof ApiError || cause instanceof Failure ? cause.message : DEFAULT_ERROR;
}

export function createToasts(): Toasts {
  const $toasts = atom<Toast[]>([]);
  let lastId = 0;
  const close = (id: number): void => $toasts.set($toasts.get().filter((toast) => toast.id !== id));

  function show(toast: Omit<Toast, 'id' | 'at'>): number {
    const others = $toasts.get().filter(({ text }) => text !== toast.text);
    $toasts.set([...others, { ...toast, id: ++lastId, at: Date.now() }].slice(-MAX_TOASTS));
    return lastId;
  }

  return {
    $toasts,
    close,
    raisedBy(raise) {
      const before = lastId;
      raise();
      const raised = $toasts.get().filter(({ id, tone }) => id > before && tone === 'danger');
      return () => {
        for (const { id } of raised) close(id);
      };
    },
    leavePage() {
      $toasts.set(
        $toasts.get().filter(({ tone, retry, at }) => tone !== 'danger' || retry || Date.now() - at < READ_MS),
      );
    },
    success(text: string): void {
      const id = show({ tone: 'success', text });
      setTimeout(() => {
        $toasts.set($toasts.get().map((toast) => (toast.id === id ? { ...toast, leaving: true } : toast)));
        setTimeout(() => close(id), FADE_MS);
      }, SUCCESS_MS);
    },
    error(cause: unknown, retry?: () => void): void {
      show({ tone: 'danger', text: messageOf(cause), retry });
    },
  };
}
