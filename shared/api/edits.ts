import { object, optional, type Struct } from 'superstruct';
import { fromJsonText } from './fields.ts';

/**
 * Spread it into the input of a call that changes a record. `base` holds the fields as the caller read them: one that
 * the caller did not change stays as it is now, and one that someone else changed too answers 409 with `conflicts`.
 * A field that `base` lacks is simply written.
 */
export const editing = { base: optional(fromJsonText(object() as unknown as Struct<object, null>)) };

type Merging = 'set' | 'one';

/** By coercer: `optional` and `nullable` copy a struct, and the copy keeps that. */
const mergings = new WeakMap<object, Merging>();

function marked<S extends { coercer: object }>(shape: S, merging: Merging): S {
  mergings.set(shape.coercer, merging);
  return shape;
}

/** A list without an order, so two people's additions and removals all hold. Any other list is one value. */
export const asSet = <S extends { coercer: object }>(shape: S): S => marked(shape, 'set');

/** An object or record whose keys only make sense together. Any other is merged key by key. */
export const asOne = <S extends { coercer: object }>(shape: S): S => marked(shape, 'one');

export const mergingOf = (shape: { coercer: object }): Merging | undefined => mergings.get(shape.coercer);
