import type { Box, Variable } from './conditions.ts';
import type { Constraint, Model } from './model.ts';
import { TEXTS } from './texts.ts';

/** An answered step by its title and answer; any other by its title. */
function named({ low, high }: Box, { step, index, options }: Variable): string {
  const value = low[index] as number;
  const answer = options ? options[value]?.title : `${value} ${step.unit ?? ''}`.trim();
  return value === high[index] && value >= 0 ? `${step.title} (${answer})` : step.title;
}

/** Why these constraints together refuse a value of the step, in Dutch. */
export function explain({ variables }: Model, box: Box, variable: Variable, core: Constraint[]): string {
  const worded = core.find(({ owner, reason }) => reason && (owner === variable || !owner));
  if (worded?.reason) return worded.reason;
  const later = core.filter(({ owner }) => owner && owner.index > variable.index).pop()?.owner;
  // A later option's own reason explains that option, not this value: name its step, and add the reason if it is the only one.
  const [reason, second] = new Set(core.flatMap((constraint) => constraint.reason ?? []));
  if (later) return TEXTS.nothingLeft(later.step.title) + (reason && !second ? ` (${reason})` : '');
  const read = new Set(core.flatMap((constraint) => constraint.steps));
  return TEXTS.notWith(
    variables.filter((other) => other !== variable && read.has(other.index)).map((other) => named(box, other)),
  );
}
