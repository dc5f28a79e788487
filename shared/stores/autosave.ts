import { atom, type ReadableAtom } from 'nanostores';
import { ApiError } from '../api/client.ts';

const FORMAT = 1;
const RETRY_MS = [2000, 5000, 15_000, 30_000];

export interface SaveState {
  /** `conflict`: someone else changed the record, so only a reload helps. */
  status: 'idle' | 'saving' | 'saved' | 'failed' | 'conflict';
  error?: unknown;
}

type DraftStorage = Pick<Storage, 'getItem' | 'setItem' | 'removeItem'>;

export interface AutosaveOptions<T> {
  /** The values as the server has them. */
  initial: T;
  /** Gets the fields that changed since the last save. It is never called while an earlier call runs. */
  save(changes: Partial<T>, options: { keepalive: boolean }): Promise<unknown>;
  /** The pause in typing after which it saves; 500 ms unless given. */
  delay?: number;
  /** The record's current version. A draft made on another version waits for the user instead of saving by itself. */
  version?(): number;
  /** `spare` holds a copy that outlasts the tab. It is taken up only while the record's version is still the same. */
  draft?: { key: string; storage: DraftStorage; spare?: DraftStorage };
}

export interface AutosaveStore<T> {
  $values: ReadableAtom<T>;
  $state: ReadableAtom<SaveState>;
  change(changes: Partial<T>, delay?: number): void;
  /** Takes over values that the server changed, except where the user has changes of their own. */
  accept(values: Partial<T>): void;
  /** Saves now. Resolves to whether everything is saved. */
  flush(options?: { keepalive: boolean }): Promise<boolean>;
  /** Runs another write in the same queue, after the pending changes. Rejects if those cannot be saved. */
  enqueue<R>(write: () => Promise<R>): Promise<R>;
  /** Forgets what is not saved. */
  discard(): void;
  /** Saves a restored draft, and retries failures from now on. The function that it returns saves once more and stops. */
  start(): () => void;
}

export function createAutosave<T extends object>(options: AutosaveOptions<T>): AutosaveStore<T> {
  const { initial, draft } = options;
  const restored = readDraft();
  /** Stays here until the server has it, so that a failure or a reload loses nothing. */
  let unsaved: Partial<T> = restored.changes;
  let queue: Promise<unknown> = Promise.resolve();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  let started = false;
  const dirty = (): boolean => Object.keys(unsaved).length > 0;
  const $values = atom<T>({ ...initial, ...unsaved });
  const $state = atom<SaveState>({ status: !dirty() ? 'idle' : restored.current ? 'saving' : 'failed' });

  function keep(changes: Partial<T>, test: (name: keyof T) => boolean): Partial<T> {
    return Object.fromEntries(Object.entries(changes).filter(([name]) => test(name as keyof T))) as Partial<T>;
  }

  function readDraft(): { changes: Partial<T>; current: boolean } {
    try {
      const own = draft?.storage.getItem(draft.key);
      const { format, version, changes } = JSON.parse(own ?? draft?.spare?.getItem(draft.key) ?? '{}');
      const current = version === options.version?.();
      const differs = (name: keyof T): boolean => JSON.stringify(changes[name]) !== JSON.stringify(initial[name]);
      if (format === FORMAT && (own || current)) return { changes: keep(changes, differs), current };
    } catch {
      // A damaged draft holds nothing to restore.
    }
    return { changes: {}, current: true };
  }

  function writeDraft(): void {
    if (!draft) return;
    try {
      const text = JSON.stringify({ format: FORMAT, version: options.version?.(), changes: unsaved });
      for (const storage of [draft.storage, draft.spare]) {
        if (!dirty() || $state.get().status === 'conflict') storage?.removeItem(draft.key);
        else storage?.setItem(draft.key, text);
      }
    } catch {
      // Without storage the changes still stand in memory.
    }
  }

  function schedule(ms: number): void {
    clearTimeout(timer);
    timer = setTimeout(flush, ms);
  }

  function fail(error: unknown): void {
    const status = error instanceof ApiError ? error.status : -1;
    $state.set({ status: status === 409 ? 'conflict' : 'failed', error });
    const passing = status === 0 || status === 429 || status >= 500;
    if (passing && started) schedule(RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)] ?? 0);
  }

  async function send(keepalive: boolean): Promise<boolean> {
    if ($state.get().status === 'conflict') return false;
    if (!dirty()) return true;
    const sent = unsaved;
    $state.set({ status: 'saving' });
    try {
      await options.save(sent, { keepalive });
      unsaved = keep(unsaved, (name) => !(name in sent) || unsaved[name] !== sent[name]);
      failures = 0;
      $state.set({ status: dirty() ? 'saving' : 'saved' });
      return true;
    } catch (error) {
      fail(error);
      return false;
    } finally {
      writeDraft();
    }
  }

  function inTurn<R>(task: () => Promise<R>): Promise<R> {
    const result = queue.then(task);
    queue = result.catch(() => {});
    return result;
  }

  function flush({ keepalive } = { keepalive: false }): Promise<boolean> {
    clearTimeout(timer);
    return inTurn(() => send(keepalive));
  }

  return {
    $values,
    $state,
    flush,
    change(changes: Partial<T>, delay = options.delay ?? 500): void {
      unsaved = { ...unsaved, ...changes };
      $values.set({ ...$values.get(), ...changes });
      if ($state.get().status === 'conflict') return;
      $state.set({ status: 'saving' });
      writeDraft();
      schedule(delay);
    },
    accept: (values) => $values.set({ ...$values.get(), ...values, ...unsaved }),
    enqueue: (write) =>
      inTurn(async () => {
        if (!(await send(false))) throw $state.get().error;
        return write();
      }),
    discard(): void {
      clearTimeout(timer);
      unsaved = {};
      $state.set({ status: 'idle' });
      writeDraft();
    },
    start(): () => void {
      started = true;
      if ($state.get().status === 'saving') schedule(0);
      else writeDraft();
      return () => {
        started = false;
        void flush();
      };
    },
  };
}
