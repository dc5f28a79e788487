import type { OfferedOption } from './configuration.ts';
import { plainValue, type Reader } from './exact.ts';
import type { Expression } from './expression.ts';
import type { Answers, Step } from './product.ts';
import { splitRal, takesRal } from './ral.ts';

const kindOf = ({ code, type }: Step): string | undefined =>
  type === '2' ? /^(kleur|geleider)/.exec(code.toLowerCase())?.[0] : undefined;

/** The latest earlier colour or guide that this step offers too, or else its default. */
export function preselect(steps: Step[], step: Step, offered: OfferedOption[], answers: Answers): string | undefined {
  const options = offered.filter(({ enabled }) => enabled).map(({ option }) => option);
  const kind = kindOf(step);
  for (const earlier of kind ? steps.slice(0, steps.indexOf(step)).reverse() : []) {
    if (kindOf(earlier) !== kind) continue;
    const [code, ral] = splitRal(`${answers[earlier.code] ?? ''}`);
    const alike = options.filter((option) => takesRal(option) === !!ral);
    const same = alike.find((option) => option.code === code) ?? (ral ? alike[0] : undefined);
    if (same) return ral ? `${same.code}:${ral}` : same.code;
  }
  return options.find(({ code }) => code === step.default || step.default === 'first')?.code;
}

/** The number that a step's `option_formula` proposes; NaN when it has no value. */
export function proposal(formula: Expression, read: Reader): number {
  return Number(plainValue({ op: 'round', at: 0, args: [formula] }, read) ?? Number.NaN);
}
