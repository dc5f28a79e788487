import { type Infer, nullable, number, object, string } from 'superstruct';

/** One row of what a piece is made of, null where the catalogue does not say. It is the manufacturer's alone. */
export const CutMaterial = object({
  label: string(),
  /** As the parts list spells it. */
  part: nullable(string()),
  quantity: nullable(number()),
  length_mm: nullable(number()),
  width_mm: nullable(number()),
  /** The answer to the step, such as `7016` or `RAL-KLEUR:6009`. */
  colour: nullable(string()),
  /** The same as people read it. */
  colour_title: nullable(string()),
});
export type CutMaterial = Infer<typeof CutMaterial>;
