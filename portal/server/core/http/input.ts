import type { Context } from 'hono';
import { type Failure, type Infer, type StructError, validate } from 'superstruct';
import type { Endpoint, Shape } from '../../../../shared/api/endpoint.ts';
import { REQUIRED } from '../../../../shared/api/fields.ts';
import { withoutNul } from './body.ts';
import { invalidFields } from './errors.ts';

const MAX_ERRORS = 50;

const EXPECTED: Record<string, string> = {
  string: 'Vul hier tekst in.',
  integer: 'Vul een heel getal in.',
  number: 'Vul een getal in.',
  boolean: 'Kies ja of nee.',
  enums: 'Kies een van de opties.',
  array: 'Hier hoort een lijst.',
  file: 'Kies een bestand.',
};

function inDutch(failure: Failure): string {
  if (failure.refinement === 'field') return failure.message;
  if (failure.value == null) return REQUIRED;
  return (!failure.refinement && EXPECTED[failure.type]) || 'Deze waarde is ongeldig.';
}

/** Forms send an empty text as null, and a house number as a number. Mends such a value in place; says whether it did. */
function mendText({ type, value, key, branch }: Failure): boolean {
  if (type !== 'string' || (value !== null && typeof value !== 'number')) return false;
  const holder = branch.at(-2);
  return holder?.[key] === value && Reflect.set(holder, key, String(value ?? ''));
}

/** Coerces, drops unknown keys and validates; a fault answers 422 with a Dutch text per field, as `items.0.quantity`. */
export function parse<S extends Shape>(shape: S, raw: unknown): Infer<S> {
  const check = (): [StructError | undefined, unknown] => validate(raw, shape, { coerce: true, mask: true });
  let [error, value] = check();
  if (error?.failures().filter(mendText).length) [error, value] = check();
  if (!error) return value;
  const errors = new Map<string, string[]>();
  for (const failure of error.failures().slice(0, MAX_ERRORS)) {
    const field = failure.path.join('.');
    if (!errors.has(field)) errors.set(field, [inDutch(failure)]);
  }
  throw invalidFields(Object.fromEntries(errors));
}

/** The body, with what the URL says laid over it. */
export function readInput(http: Context, endpoint: Endpoint, input: Record<string, unknown>): unknown {
  for (const fromUrl of [http.req.query(), http.req.param() as Record<string, string>]) {
    for (const [key, value] of Object.entries(fromUrl)) if (value !== '') input[key] = withoutNul(value);
  }
  return parse(endpoint.input, input);
}
