import type { Offer, OfferedOption } from './configuration.ts';
import { plainValue, type Reader } from './exact.ts';
import type { Expression } from './expression.ts';
import type { Answer, Answers, Step } from './product.ts';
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

/** What a step can take without asking, best first. A RAL option is of no use without its number. */
export function usualIn(offer: Offer, orFirst?: boolean): (Answer | undefined)[] {
  if (offer.kind === 'text') return [''];
  const others = orFirst && offer.kind === 'choice' ? offer.options : [];
  return [offer.preselected, others.find(({ option, enabled }) => enabled && !takesRal(option))?.option.code];
}

/** The number that a step's `option_formula` proposes; NaN when it has no value. */
export function proposal(formula: Expression, read: Reader): number {
  return Number(plainValue({ op: 'round', at: 0, args: [formula] }, read) ?? Number.NaN);
}
