import { ApiError } from '../api/client.ts';
import { type Fields, isFields } from '../api/values.ts';
import { messageOf } from './toasts.ts';

export type Errors<T> = { [K in keyof T]?: string | false | null };

/** The server's own refusal, also where a store has wrapped it. */
function answerOf(error: unknown): ApiError | null {
  const cause = (error instanceof Error && error.cause) || error;
  return cause instanceof ApiError ? cause : null;
}

/** Whether the call may have done its work all the same. */
export function isUnanswered(error: unknown): boolean {
  const status = answerOf(error)?.status;
  return status !== undefined && (status === 0 || status >= 500);
}

/** Whether an earlier call with this idempotency key arrived, with other data. */
export function isSpentKey(error: unknown): boolean {
  return !!answerOf(error)?.errors['Idempotency-Key'];
}

/** What someone else has put in the fields that an edit changes too, by path. */
export function conflictsOf(error: unknown): Fields | null {
  const conflicts = answerOf(error)?.body.conflicts;
  return isFields(conflicts) ? conflicts : null;
}

/** The base of an edit once the user has seen those values. Steps of a path that `base` lacks are passed over. */
export function withTheirs<B extends object>(base: B, conflicts: Fields): B {
  function put(fields: Fields, [step = '', ...rest]: string[], value: unknown): Fields {
    if (rest.length === 0) return { ...fields, [step]: value };
    const inner = fields[step];
    return isFields(inner) ? { ...fields, [step]: put(inner, rest, value) } : put(fields, rest, value);
  }
  return Object.entries(conflicts).reduce(
    (fields, [path, value]) => put(fields, path in fields ? [path] : path.split('.'), value),
    base as Fields,
  ) as B;
}

/** Puts the server's errors at the fields; `customer.email` finds a field of that name, or else `email`. */
export function placeErrors<T extends object>(
  error: unknown,
  values: T,
): { errors: Errors<T>; message: string | null } {
  const errors: Record<string, string | undefined> = {};
  const unplaced = new Set<string>();
  for (const [path, [text]] of Object.entries(answerOf(error)?.errors ?? {})) {
    const name = [path, path.split('.').at(-1) ?? ''].find((candidate) => candidate in values);
    if (name) errors[name] ??= text;
    else if (text) unplaced.add(text);
  }
  const message = unplaced.size ? [...unplaced].join(' ') : Object.keys(errors).length ? null : messageOf(error);
  return { errors: errors as Errors<T>, message };
}
