import { atom, type ReadableAtom } from 'nanostores';
import { ApiError } from '../api/client.ts';
import { type DraftPlace, isEmpty, only, readDraft, writeDraft } from './autosave-draft.ts';

const RETRY_MS = [2000, 5000, 15_000, 30_000];

export interface SaveState {
  /** `conflict`: someone else changed the record, so only a reload helps. */
  status: 'idle' | 'saving' | 'saved' | 'failed' | 'conflict';
  error?: unknown;
}

export interface AutosaveOptions<T> {
  /** The values as the server has them. */
  initial: T;
  /** Gets the fields that changed since the last save. It is never called while an earlier call runs. */
  save(changes: Partial<T>, options: { keepalive: boolean }): Promise<unknown>;
  /** The pause in typing after which it saves; 500 ms unless given. */
  delay?: number;
  /** The record's current version. A draft made on another version is held instead of saved. */
  version?(): number;
  draft?: DraftPlace;
}

export interface AutosaveStore<T> {
  $values: ReadableAtom<T>;
  $state: ReadableAtom<SaveState>;
  /** Unsaved changes of an earlier page, which could overwrite a colleague's. They wait for the user's word. */
  $held: ReadableAtom<Partial<T>>;
  restoreHeld(): void;
  dropHeld(): void;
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
  const restored = readDraft(draft, initial, options.version?.());
  /** Stays here until the server has it, so that a failure or a reload loses nothing. */
  let unsaved: Partial<T> = restored.changes;
  let queue: Promise<unknown> = Promise.resolve();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  let started = false;
  const dirty = (): boolean => !isEmpty(unsaved);
  const $values = atom<T>({ ...initial, ...unsaved });
  const $state = atom<SaveState>({ status: dirty() ? 'saving' : 'idle' });
  const $held = atom(restored.held);

  function keep(): void {
    const held = $held.get();
    const refused = $state.get().status === 'conflict';
    const kept = refused ? { changes: {}, held: { ...held, ...unsaved } } : { changes: unsaved, held };
    writeDraft(draft, kept, options.version?.());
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
      unsaved = only(unsaved, (name) => !(name in sent) || unsaved[name] !== sent[name]);
      failures = 0;
      $state.set({ status: dirty() ? 'saving' : 'saved' });
      return true;
    } catch (error) {
      fail(error);
      return false;
    } finally {
      keep();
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

  function change(changes: Partial<T>, delay = options.delay ?? 500): void {
    unsaved = { ...unsaved, ...changes };
    $values.set({ ...$values.get(), ...changes });
    keep();
    if ($state.get().status === 'conflict') return;
    $state.set({ status: 'saving' });
    schedule(delay);
  }

  function dropHeld(): void {
    $held.set({});
    keep();
  }

  return {
    $values,
    $state,
    $held,
    flush,
    change,
    dropHeld,
    restoreHeld(): void {
      change($held.get(), 0);
      dropHeld();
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
      dropHeld();
    },
    start(): () => void {
      started = true;
      if ($state.get().status === 'saving') schedule(0);
      else keep();
      return () => {
        started = false;
        void flush();
      };
    },
  };
}
