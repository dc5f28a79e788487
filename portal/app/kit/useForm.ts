import { useStore } from '@nanostores/react';
import { useRef, useState } from 'react';
import { getAttempt } from '../../../shared/api/first-screen.ts';
import { createForm, type FormOptions, type FormStore, type FormView } from '../../../shared/stores/form.ts';
import type { Errors } from '../../../shared/stores/refusals.ts';
import { api, session } from '../core/api.ts';
import { draftNamed } from '../core/storage.ts';
import { useReturn } from './useReturn.ts';

export type { Errors };

interface Options<T> extends Pick<FormOptions<T>, 'initial' | 'validate' | 'submit'> {
  /** A name under which what is typed survives a reload or a visit to another page, until it is submitted. */
  draft?: string;
  /** Keeps the draft when the tab is closed too, for what is typed on the road. */
  outlastsTab?: boolean;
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

export interface FormState<T> extends FormView<T>, Bindings<T> {
  /** Whether leaving now would throw away what was typed. */
  atRisk: boolean;
  /** Whether the last submit may have arrived without an answer. */
  unanswered: boolean;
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

const arrived = async (key: string): Promise<boolean> =>
  !!session.$session.get()?.user && (await api(getAttempt, { key })).arrived;

export function useForm<T extends object>(options: Options<T>): FormState<T> {
  const { initial, draft, outlastsTab } = options;
  const latest = useRef(options);
  latest.current = options;
  const [store] = useState(() =>
    createForm<T>({
      initial,
      arrived,
      draft: draft ? draftNamed(draft, outlastsTab) : undefined,
      validate: (values) => latest.current.validate?.(values) ?? {},
      submit: (values, submission) => latest.current.submit(values, submission),
    }),
  );
  useReturn(store.recover);
  const form = useFormStore(store);
  return { ...form, atRisk: form.changed && !draft, reset: (to = initial) => store.reset(to) };
}

/** For a form whose store lives outside the component, and keeps its own draft. */
export function useFormStore<T extends object>(store: FormStore<T>): Omit<FormState<T>, 'reset'> {
  const { $state, set, submit } = store;
  const state = useStore($state);
  return {
    ...state,
    ...bind(state.values, state.errors, set),
    atRisk: false,
    unanswered: Boolean(store.unanswered()),
    set,
    submit,
  };
}
