import { findStep } from '../../../../shared/catalogue/expressions.ts';
import { type Answers, optionsOf, type ProductRules } from '../../../../shared/engine/product.ts';
import { splitRal } from '../../../../shared/engine/ral.ts';

/** The same answers for another version of a product: a step or an option with a new code is found by its title. */
export function carryAnswers(from: ProductRules | undefined, to: ProductRules, answers: Answers): Answers {
  const carried = Object.entries(answers).flatMap(([code, answer]) => {
    const old = from && findStep(from, code);
    const step = findStep(to, code) ?? to.features.find(({ title }) => title === old?.title);
    if (!step) return [];
    const [picked, ral] = splitRal(`${answer}`);
    const options = optionsOf(to, step);
    if (!old || step.type !== '2' || options.some((option) => option.code === picked)) return [[step.code, answer]];
    const before = optionsOf(from, old);
    const title = before.find((option) => option.code === picked)?.title;
    const renamed = options.find((option) => option.title === title && !before.some((one) => one.code === option.code));
    return [[step.code, renamed ? [renamed.code, ral].filter(Boolean).join(':') : answer]];
  });
  return Object.fromEntries(carried);
}
