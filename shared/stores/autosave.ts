import { atom, type ReadableAtom } from 'nanostores';
import { ApiError } from '../api/client.ts';
import { differing, isEmpty, only, same } from '../api/values.ts';
import type { EditDraft, Unsaved } from './edit-draft.ts';
import { createQueue } from './queue.ts';
import { conflictsOf, isUnanswered, placeErrors, withTheirs } from './refusals.ts';

const RETRY_MS = [2000, 5000, 15_000, 30_000];

export interface SaveState {
  /** `conflict`: someone else changed the record, and nothing is saved until the user has decided. */
  status: 'idle' | 'saving' | 'saved' | 'failed' | 'conflict';
  error?: unknown;
}

export interface Saving<T> {
  /** What stood in the changed fields before. Send it as the call's `base`. */
  base: Partial<T>;
  keepalive: boolean;
  /** Like the store's `accept`, once this save counts as done. */
  accept(values: Partial<T>): void;
}

export interface AutosaveOptions<T> {
  /** The values as the server has them. */
  initial: T;
  /** Gets the fields that changed since the last save. It is never called while an earlier call runs. */
  save(changes: Partial<T>, saving: Saving<T>): Promise<unknown>;
  /** The pause in typing after which it saves; 500 ms unless given. */
  delay?: number;
  /** The record's current version. A draft made on another version is held instead of saved. */
  version?(): number;
  draft?: EditDraft<T>;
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
  /** After a conflict on fields: saves what was typed over the values that the user has now seen. */
  overrule(): Promise<boolean>;
  /** Runs another write in the same queue, after the pending changes. Rejects if those cannot be saved. */
  enqueue<R>(write: () => Promise<R>): Promise<R>;
  /** Forgets what is not saved. */
  discard(): void;
  /** Saves a restored draft, and retries failures from now on. The function that it returns saves once more and stops. */
  start(): () => void;
}

/** What an earlier page left unsaved of a record that now has these values. */
function restore<T>({ initial, draft, version }: AutosaveOptions<T>): Unsaved<T> {
  const kept = draft?.read();
  const changes = differing<T>(kept?.changes ?? {}, initial);
  const held = differing<T>(kept?.held ?? {}, initial);
  // Without a version, only a reload is recent enough to trust.
  if (!(version ? version() === kept?.version : kept?.own)) return { changes: {}, held: { ...held, ...changes } };
  const pending = (name: keyof T): boolean => name in changes;
  return { changes, held, base: only({ ...kept?.base }, pending), sent: only({ ...kept?.sent }, pending) };
}

export function createAutosave<T extends object>(options: AutosaveOptions<T>): AutosaveStore<T> {
  const { initial, draft } = options;
  const restored = restore(options);
  /** Stays here until the server has it, so that a failure or a reload loses nothing. */
  let unsaved = restored.changes;
  /** The values as they are saved, as far as this page knows. */
  let base: T = { ...initial, ...restored.base };
  /** A save that may have arrived. It is repeated before a later one, which would otherwise conflict with it. */
  let sent = restored.sent ?? {};
  const inTurn = createQueue();
  let timer: ReturnType<typeof setTimeout> | undefined;
  let failures = 0;
  let started = false;
  const dirty = (): boolean => !isEmpty(unsaved);
  const baseOf = (changes: Partial<T>): Partial<T> => only(base, (name) => name in changes);
  const $values = atom<T>({ ...initial, ...unsaved });
  const $state = atom<SaveState>({ status: dirty() ? 'saving' : 'idle' });
  const $held = atom<Partial<T>>(restored.held ?? {});

  function keep(): void {
    const held = $held.get();
    const version = options.version?.();
    if ($state.get().status === 'conflict') draft?.write({ changes: {}, held: { ...held, ...unsaved }, version });
    else draft?.write({ changes: unsaved, base: baseOf(unsaved), sent, held, version });
  }

  function schedule(ms: number): void {
    clearTimeout(timer);
    timer = setTimeout(flush, ms);
  }

  function fail(error: unknown): void {
    const status = error instanceof ApiError ? error.status : -1;
    if (!isUnanswered(error)) sent = {};
    $state.set({ status: status === 409 || status === 404 ? 'conflict' : 'failed', error });
    const passing = isUnanswered(error) || status === 429;
    if (passing && started) schedule(RETRY_MS[Math.min(failures++, RETRY_MS.length - 1)] ?? 0);
  }

  function accept(values: Partial<T>): void {
    const untouched = only(values, (name) => !(name in unsaved));
    base = { ...base, ...untouched };
    if (!isEmpty(differing(untouched, $values.get()))) $values.set({ ...$values.get(), ...untouched });
  }

  async function save(changes: Partial<T>, keepalive: boolean): Promise<void> {
    sent = changes;
    keep();
    let answered: Partial<T> = {};
    await options.save(changes, { base: baseOf(changes), keepalive, accept: (values) => (answered = values) });
    sent = {};
    base = { ...base, ...changes };
    unsaved = only(unsaved, (name) => !(name in changes) || !same(unsaved[name], changes[name]));
    accept(answered);
  }

  /** Half an e-mail address is refused, and must not keep a note from being saved. */
  async function saveRest(error: unknown, keepalive: boolean): Promise<never> {
    const { errors, message } = placeErrors(error, sent);
    const rest = only(sent, (name) => !errors[name]);
    if (error instanceof ApiError && error.status === 422 && !message && !isEmpty(rest)) await save(rest, keepalive);
    throw error;
  }

  async function send(keepalive: boolean): Promise<boolean> {
    if ($state.get().status === 'conflict') return false;
    if (!dirty()) return true;
    $state.set({ status: 'saving' });
    try {
      // A refusal of the repeat says nothing of what has been typed since.
      if (!isEmpty(differing(sent, unsaved)))
        await save(sent, keepalive).catch((error) => isUnanswered(error) && Promise.reject(error));
      if (dirty()) await save(unsaved, keepalive).catch((error) => saveRest(error, keepalive));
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
    accept,
    overrule(): Promise<boolean> {
      const conflicts = conflictsOf($state.get().error);
      if (conflicts) {
        base = withTheirs(base, conflicts);
        $state.set({ status: 'saving' });
      }
      return flush();
    },
    enqueue: (write) =>
      inTurn(async () => {
        while (dirty()) if (!(await send(false))) throw $state.get().error;
        return write();
      }),
    discard(): void {
      clearTimeout(timer);
      unsaved = {};
      sent = {};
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
