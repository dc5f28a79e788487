import { unknown, validate } from 'superstruct';
import { mergingOf } from '../../../../shared/api/edits.ts';
import type { Shape } from '../../../../shared/api/endpoint.ts';
import { type Fields, isEmpty, isFields, same } from '../../../../shared/api/values.ts';
import { conflict } from './errors.ts';
import { editTexts } from './texts.ts';

const ANY = unknown();

interface Versions<V = unknown> {
  /** As the caller wants it. */
  mine: V;
  /** As the caller read it. */
  base: V;
  /** As it is stored. */
  theirs: V;
}

/** In the form that the input has after parsing, so that `1234ab` equals `1234 AB`. */
function tidy(shape: Shape, value: unknown): unknown {
  const [error, tidied] = validate(value, shape, { coerce: true, mask: true });
  return error ? value : tidied;
}

/** A form has an empty text where the database has null. */
const alike = (a: unknown, b: unknown): boolean => same(a ?? '', b ?? '');

function mergeSets({ mine, base, theirs }: Versions<unknown[]>): unknown[] {
  const kept = theirs.filter((item) => mine.includes(item) || !base.includes(item));
  return [...kept, ...mine.filter((item) => !base.includes(item) && !theirs.includes(item))];
}

function mergeFields(shape: Shape, { mine, base, theirs }: Versions<Fields>, path: string, conflicts: Fields): Fields {
  // A record is replaced as a whole, so a key that it lacks is a removal. An object may leave any field out.
  const isRecord = shape.type === 'record';
  const merged = Object.keys(isRecord ? { ...theirs, ...base, ...mine } : mine).map((name) => {
    const versions = { mine: mine[name], base: base[name], theirs: theirs[name] };
    if (!isRecord && Object.values(versions).includes(undefined)) return [name, mine[name]];
    return [name, merge(shape.schema?.[name] ?? ANY, versions, `${path}${name}`, conflicts)];
  });
  return Object.fromEntries(merged.filter(([, value]) => value !== undefined));
}

function merge(shape: Shape, versions: Versions, path: string, conflicts: Fields): unknown {
  const merging = mergingOf(shape);
  const { mine, theirs } = versions;
  if (merging !== 'one' && Object.values(versions).every(isFields))
    return mergeFields(shape, versions as Versions<Fields>, `${path}.`, conflicts);

  const [base, stored] = [tidy(shape, versions.base), tidy(shape, theirs)];
  if (alike(mine, base)) return theirs;
  if (alike(stored, base) || alike(stored, mine)) return mine;
  if (merging === 'set' && [mine, base, stored].every(Array.isArray)) {
    const both = mergeSets({ mine, base, theirs: stored } as Versions<unknown[]>);
    if (shape.is(both)) return both;
  }
  conflicts[path] = theirs ?? null;
  return mine;
}

/**
 * An edit as it applies to the record of this moment; see `editing`. Call it under the record's lock, with the stored
 * values in the form of the input. `path` names the record where one call edits several, as in `lines.12.`.
 */
export function mergeEdit<I extends { base?: object }>(
  shape: Shape,
  { base, ...mine }: I,
  theirs: object,
  path = '',
): Omit<I, 'base'> {
  if (!base) return mine;
  const conflicts: Fields = {};
  const merged = mergeFields(shape, { mine, base, theirs } as Versions<Fields>, path, conflicts);
  if (isEmpty(conflicts)) return merged as Omit<I, 'base'>;
  const errors = Object.entries(conflicts).map(([name, value]) => [name, [editTexts.became(name, value)]]);
  throw conflict(editTexts.changedElsewhere, { conflicts, errors: Object.fromEntries(errors) });
}
