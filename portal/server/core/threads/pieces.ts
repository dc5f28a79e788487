import { deserialize, serialize } from 'node:v8';
import { batches } from '../db/values.ts';
import { mapCalmly } from './breathe.ts';

// Copying a value to another thread blocks both for as long as it takes: 100,000 parts take a quarter of a second.
// So the long lists in a job or its result cross in pieces.

const LONG = 2000;
const PIECE = 250;
/** Deep enough for a list among a catalogue's items, in an argument of a job. */
const DEPTH = 5;

interface Pieces {
  $pieces: Uint8Array[];
}

const isPlain = (value: object): boolean => Object.getPrototypeOf(value) === Object.prototype;

/** `value` with each part that `change` takes replaced. What was one object in two places stays so. */
function replacing(value: unknown, change: (part: object) => Promise<unknown> | undefined): Promise<unknown> {
  const seen = new Map<object, unknown>();
  async function within(part: object, depth: number): Promise<unknown> {
    if (depth === 0 || !(part instanceof Map || Array.isArray(part) || isPlain(part))) return part;
    const entries = part instanceof Map ? [...part] : Object.entries(part);
    let changed = false;
    for (const entry of entries) {
      if (typeof entry[1] !== 'object' || entry[1] === null) continue;
      const next = await visit(entry[1], depth - 1);
      changed ||= next !== entry[1];
      entry[1] = next;
    }
    if (!changed) return part;
    if (part instanceof Map) return new Map(entries);
    return Array.isArray(part) ? entries.map(([, item]) => item) : Object.fromEntries(entries);
  }
  async function visit(part: object, depth: number): Promise<unknown> {
    if (!seen.has(part)) seen.set(part, await (change(part) ?? within(part, depth)));
    return seen.get(part);
  }
  return visit([value], DEPTH).then((held) => (held as unknown[])[0]);
}

export function toPieces(value: unknown): Promise<unknown> {
  return replacing(value, (part) =>
    Array.isArray(part) && part.length > LONG
      ? mapCalmly([...batches(part, PIECE)], serialize).then(($pieces): Pieces => ({ $pieces }))
      : undefined,
  );
}

export function fromPieces<T>(value: unknown): Promise<T> {
  return replacing(value, (part) => {
    const { $pieces } = part as Partial<Pieces>;
    // No JSON from a user can hold bytes.
    return $pieces?.[0] instanceof Uint8Array ? mapCalmly($pieces, deserialize).then((all) => all.flat()) : undefined;
  }) as Promise<T>;
}
