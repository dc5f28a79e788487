import { atom, type ReadableAtom } from 'nanostores';
import { newId } from '../api/client.ts';
import { differing, type Fields, isEmpty, only, same } from '../api/values.ts';
import type { EditDraft } from './edit-draft.ts';
import { FORM_TEXTS } from './form-texts.ts';
import { conflictsOf, type Errors, isSpentKey, isUnanswered, placeErrors, withTheirs } from './refusals.ts';
import { messageOf } from './toasts.ts';

/** What a form hands its `submit`. Pass it on as the options of a call that creates something. */
export interface Submission<T> {
  /** Stays the same until a submit succeeds, and with a draft also over a reload. */
  idempotencyKey: string;
  /** The input of a call that changes a record: the values, with what they were as `base`. */
  edited(): T & { base: T };
  edited<I extends object>(toInput: (values: T) => I): I & { base: I };
}

export interface FormOptions<T> {
  initial: T;
  draft?: EditDraft<T>;
  /** Checks that need no server. */
  validate?(values: T): Errors<T>;
  submit(values: T, submission: Submission<T>): Promise<unknown>;
  /** Asks the server whether a call with this idempotency key did its work. */
  arrived?(key: string): Promise<boolean>;
}

interface Outcome<T> {
  errors: Errors<T>;
  /** A failure that belongs to no field. */
  message: string | null;
  /** A way on from that failure, which only the user may choose. */
  offer: { label: string; take(): Promise<void> } | null;
}

export interface FormView<T> extends Outcome<T> {
  values: T;
  /** Whether anything differs from what the form began with. */
  changed: boolean;
  busy: boolean;
  /** Counts refusals, so that the form can move the focus after each. */
  refusals: number;
}

export interface FormStore<T> {
  $state: ReadableAtom<FormView<T>>;
  set(changes: Partial<T>): void;
  /** One at a time. Never rejects: a failure shows in the state. */
  submit(): Promise<void>;
  /** Begins again from these values, and forgets the draft. */
  reset(values: T): void;
  /** The idempotency key of a submit that has had no answer. */
  unanswered(): string | undefined;
  /** Finishes a submit whose answer was lost, if it turns out to have arrived. Never rejects. */
  recover(): Promise<void>;
}

const CLEAR = { errors: {}, message: null, offer: null };

export function createForm<T extends object>(options: FormOptions<T>): FormStore<T> {
  const { initial, draft } = options;
  const kept = draft?.read();
  const restored = differing({ ...kept?.changes }, initial);
  let base: T = { ...initial, ...only({ ...kept?.base }, (name) => name in restored) };
  let attempt = kept?.attempt;
  let key = attempt?.key ?? newId();
  /** The other person's values that the user has chosen to replace. */
  let overruled: Fields = {};
  const $state = atom<FormView<T>>({
    ...CLEAR,
    values: { ...initial, ...restored },
    changed: !isEmpty(restored),
    busy: false,
    refusals: 0,
  });

  function show(changes: Partial<FormView<T>>): void {
    const next = { ...$state.get(), ...changes };
    $state.set({ ...next, changed: !same(next.values, base) });
  }

  function keep(): void {
    const changes = differing($state.get().values, base);
    draft?.write({ changes, base: only(base, (name) => name in changes), attempt });
  }

  const refuse = (outcome: Partial<Outcome<T>>): void =>
    show({ ...CLEAR, ...outcome, refusals: $state.get().refusals + 1 });

  function forgetAttempt(): void {
    attempt = undefined;
    key = newId();
  }

  /** An earlier attempt arrived, and the form has changed since. */
  function offerEarlier(): void {
    const earlier = attempt?.values;
    if (earlier && !same(earlier, $state.get().values)) {
      refuse({ message: FORM_TEXTS.arrived, offer: { label: FORM_TEXTS.proceed, take: () => send(earlier, true) } });
    } else giveUpEarlier();
  }

  /** It cannot be repeated as it was sent, since the page around the form has changed too. */
  function giveUpEarlier(): void {
    forgetAttempt();
    refuse({ message: FORM_TEXTS.arrivedEarlier });
  }

  function explain(error: unknown): void {
    const placed = placeErrors(error, $state.get().values);
    const conflicts = conflictsOf(error);
    const take = (): Promise<void> => {
      overruled = { ...overruled, ...conflicts };
      return submit();
    };
    const message = [messageOf(error), placed.message].filter(Boolean).join(' ');
    refuse(conflicts ? { ...placed, message, offer: { label: FORM_TEXTS.overwrite, take } } : placed);
  }

  async function send(values: T, replaying = false): Promise<void> {
    if ($state.get().busy) return;
    const [earlier, began] = [attempt, base];
    // A field that was set back after a save without an answer is a change too, since that save may have arrived.
    const from = { ...base, ...only({ ...earlier?.values }, (name) => same(values[name], base[name])) };
    let isEdit = false;
    const submission: Submission<T> = {
      idempotencyKey: key,
      edited<I extends object>(toInput = (typed: T) => typed as unknown as I) {
        isEdit = true;
        return { ...toInput(values), base: withTheirs(toInput(from), overruled) };
      },
    };
    attempt = { key, values };
    keep();
    show({ ...CLEAR, busy: true });
    try {
      await options.submit(values, submission);
      if (isEdit && base === began) base = values;
      overruled = {};
      forgetAttempt();
      draft?.write(null);
    } catch (error) {
      if (!isUnanswered(error)) attempt = earlier;
      if (!isSpentKey(error)) explain(error);
      else if (replaying) giveUpEarlier();
      else offerEarlier();
      keep();
    } finally {
      show({ busy: false });
    }
  }

  async function submit(): Promise<void> {
    const { values } = $state.get();
    const errors = options.validate?.(values) ?? {};
    if (Object.values(errors).some(Boolean)) refuse({ errors });
    else await send(values);
  }

  return {
    $state,
    submit,
    set(changes) {
      const { values, errors } = $state.get();
      const mended = Object.fromEntries(Object.keys(changes).map((name) => [name, null]));
      show({ values: { ...values, ...changes }, errors: { ...errors, ...mended } });
      keep();
    },
    reset(values) {
      base = { ...values };
      overruled = {};
      forgetAttempt();
      show({ ...CLEAR, values });
      keep();
    },
    unanswered: () => attempt?.key,
    async recover() {
      const asked = attempt;
      if (!asked || $state.get().busy || $state.get().offer) return;
      if (!(await options.arrived?.(asked.key).catch(() => false)) || attempt !== asked) return;
      if (same(asked.values, $state.get().values)) await send(asked.values, true);
      else offerEarlier();
    },
  };
}
