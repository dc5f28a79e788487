import { useState } from 'react';
import { ApiError } from '../../../shared/api/client.ts';
import type { FormOptions } from '../../../shared/stores/form.ts';
import { isUnanswered } from '../../../shared/stores/refusals.ts';
import { texts } from '../kit/texts.ts';
import { type FormState, useForm } from '../kit/useForm.ts';

export function isOvertaken(error: unknown): boolean {
  return error instanceof ApiError && error.status === 409;
}

/** Reloads after any answer. Without one the page stays as it is, so that a retry is the same call and is replayed. */
export async function reloadOnAnswer<T>(call: Promise<T>, reload: () => void): Promise<T> {
  try {
    const answer = await call;
    reload();
    return answer;
  } catch (error) {
    if (!isUnanswered(error)) reload();
    throw error;
  }
}

/** A form that rests on the catalogue as the page read it. When a colleague came first, it offers `reload`. */
export function useCatalogueForm<T extends object>(
  options: Pick<FormOptions<T>, 'initial' | 'validate' | 'submit'>,
  reload: (typed: T) => void,
): FormState<T> {
  const [overtaken, setOvertaken] = useState(false);
  const form = useForm<T>({
    ...options,
    submit: (values, submission) =>
      options.submit(values, submission).catch((error: unknown) => {
        setOvertaken(isOvertaken(error));
        throw error;
      }),
  });
  if (!overtaken || !form.message || form.offer) return form;
  return { ...form, offer: { label: texts.reload, take: async () => reload(form.values) } };
}
