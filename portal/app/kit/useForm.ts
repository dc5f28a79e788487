import { useState } from 'react';
import { ApiError } from '../../../shared/api/client.ts';
import { messageOf } from '../../../shared/stores/toasts.ts';
import { useAction } from './useAction.ts';
import { forgetDraft, useDraft } from './useDraft.ts';

export type Errors<T> = { [K in keyof T]?: string | false | null };

export interface FormOptions<T> {
  initial: T;
  /** A name under which what is typed survives a reload or a visit to another page, until it is submitted. */
  draft?: string;
  /** Keeps the draft when the tab is closed too, for what is typed on the road. */
  outlastsTab?: boolean;
  /** Checks that need no server. */
  validate?(values: T): Errors<T>;
  submit(values: T, options: { idempotencyKey: string }): Promise<unknown>;
}

interface Binding<V> {
  name: string;
  onValue(value: V): void;
  error: string | undefined;
}

export interface Bindings<T> {
  /** Spread it on a TextField, TextArea, Select, AmountField or DateField. */
  field<K extends keyof T & string>(name: K): Binding<T[K]> & { value: T[K] };
  /** Spread it on a Checkbox. */
  check(name: keyof T & string): Binding<boolean> & { checked: boolean };
}

export interface FormState<T> extends Bindings<T> {
  values: T;
  errors: Errors<T>;
  /** A failure that belongs to no field. */
  message: string | null;
  busy: boolean;
  /** Counts refusals, so that the form can move the focus after each. */
  refusals: number;
  set(changes: Partial<T>): void;
  submit(): Promise<void>;
  reset(values?: T): void;
}

export function bind<T>(values: T, errors: Errors<T>, set: (changes: Partial<T>) => void): Bindings<T> {
  const binding = <V>(name: keyof T & string): Binding<V> => ({
    name,
    error: errors[name] || undefined,
    onValue: (value) => set({ [name]: value } as Partial<T>),
  });
  return {
    field: (name) => ({ ...binding(name), value: values[name] }),
    check: (name) => ({ ...binding(name), checked: values[name] === true }),
  };
}

/** Puts the server's errors at the fields; `customer.email` finds a field of that name, or else `email`. */
export function placeErrors<T extends object>(
  error: unknown,
  values: T,
): { errors: Errors<T>; message: string | null } {
  const errors: Record<string, string | undefined> = {};
  const unplaced = new Set<string>();
  for (const [path, [text]] of Object.entries(error instanceof ApiError ? error.errors : {})) {
    const name = [path, path.split('.').at(-1) ?? ''].find((candidate) => candidate in values);
    if (name) errors[name] ??= text;
    else if (text) unplaced.add(text);
  }
  const message = unplaced.size ? [...unplaced].join(' ') : Object.keys(errors).length ? null : messageOf(error);
  return { errors: errors as Errors<T>, message };
}

export function useForm<T extends object>(options: FormOptions<T>): FormState<T> {
  const { initial, draft, outlastsTab, validate, submit } = options;
  const [values, setValues] = useDraft(draft, initial, outlastsTab);
  const [outcome, setOutcome] = useState({ errors: {} as Errors<T>, message: null as string | null, refusals: 0 });
  const refuse = (found: { errors: Errors<T>; message: string | null }): void =>
    setOutcome(({ refusals }) => ({ ...found, refusals: refusals + 1 }));
  const clear = (): void => setOutcome(({ refusals }) => ({ errors: {}, message: null, refusals }));
  const action = useAction(
    async (sent: T, call) => {
      await submit(sent, call);
      if (draft) forgetDraft(draft);
    },
    (error) => refuse(placeErrors(error, values)),
  );

  function set(changes: Partial<T>): void {
    setValues((before) => ({ ...before, ...changes }));
    const mended = Object.fromEntries(Object.keys(changes).map((name) => [name, null]));
    setOutcome((before) => ({ ...before, errors: { ...before.errors, ...mended } }));
  }

  return {
    ...outcome,
    ...bind(values, outcome.errors, set),
    values,
    busy: action.busy,
    set,
    async submit(): Promise<void> {
      const errors = validate?.(values) ?? {};
      if (Object.values(errors).some(Boolean)) return refuse({ errors, message: null });
      clear();
      await action.run(values);
    },
    reset(to = initial): void {
      setValues(to);
      clear();
    },
  };
}
