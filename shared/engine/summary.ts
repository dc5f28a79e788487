import { formatNumber } from '../text/numbers.ts';
import type { Expressions, Parse } from './bind.ts';
import type { SummaryEntry } from './configuration.ts';
import { plainValue, readersFor } from './exact.ts';
import { parserFor } from './parser.ts';
import { proposal } from './preselect.ts';
import {
  type Answer,
  type Answers,
  type NamedValue,
  optionsOf,
  type ProductRules,
  type Step,
  type StepOption,
} from './product.ts';
import { splitRal } from './ral.ts';

export function optionLabel(step: Step, { code, title }: StepOption): string {
  return step.show_code ? `${code} | ${title}` : title;
}

/** One answer as people read it: `1250 mm`, an option's title, or `RAL 7016 (Speciale kleur)`. */
export function answerLabel(product: ProductRules, step: Step, answer: Answer): string {
  if (step.type === '1') return step.unit && !step.text ? `${answer} ${step.unit}` : `${answer}`;
  const [code, ral] = splitRal(`${answer}`);
  const option = optionsOf(product, step).find((candidate) => candidate.code === code);
  const label = option ? optionLabel(step, option) : code;
  return ral ? `RAL ${ral} (${label})` : label;
}

/** Works out a value of a product. Null is no value. */
export type Valuer = (value: NamedValue) => Answer | null;

/** The values that a finished product shows. Their codes start with `val:`, since a step may have the same. */
export function shownValues({ values = [] }: ProductRules, workOut: Valuer): SummaryEntry[] {
  return values.flatMap((named) => {
    const { code, title = code, unit = '', show } = named;
    const value = show ? workOut(named) : null;
    const text = typeof value === 'number' ? formatNumber(value) : value;
    return text ? { code: `val:${code}`, title, value: `${text} ${unit}`.trim() } : [];
  });
}

export function valuerOf(product: Expressions, answers: Answers, parse: Parse): Valuer {
  return ({ formula }) => plainValue(parse(formula), readersFor(product.features)(answers));
}

/** A 'Nee' or a 0 that was the pre-selection says nothing; one that the user chose over it does. */
export function isIdle(product: Expressions, step: Step, answers: Answers, parse: Parse): boolean {
  const answer = answers[step.code];
  if (step.type === '1') {
    const formula = answer === 0 && step.option_formula;
    return !!formula && proposal(parse(formula), readersFor(product.features)(answers)) === 0;
  }
  const usual = optionsOf(product, step).find(({ code }) => code === step.default || step.default === 'first');
  return !!usual && usual.code === answer && /^(nee|0( ?st(uks?|\.)?)?)$/i.test(usual.title);
}

/**
 * The answers in step order, and then the shown values. Left out are steps that do not apply, text that was left empty,
 * and a pre-selected 'Nee' or 0.
 */
export function summarise(
  product: Expressions,
  answers: Answers,
  shown = shownValues(product, valuerOf(product, answers, parserFor(product))),
): SummaryEntry[] {
  const parse = parserFor(product);
  const entries = product.features
    .filter(({ code }) => Object.hasOwn(answers, code) && (answers[code] ?? '') !== '')
    .filter((step) => !isIdle(product, step, answers, parse))
    .map((step) => ({
      code: step.code,
      title: step.title,
      value: answerLabel(product, step, answers[step.code] as Answer),
    }));
  return [...entries, ...shown];
}

/** Working days: the longest of the product and the options that are chosen so far. Null when none states any. */
export function leadDays(product: ProductRules, answers: Answers): number | null {
  const chosen = product.features.map((step) =>
    optionsOf(product, step).find(({ code }) => code === splitRal(`${answers[step.code]}`)[0]),
  );
  const days = [product, ...chosen].flatMap((one) => one?.lead_days ?? []);
  return days.length ? Math.max(...days) : null;
}

/** Whether 'fewer options' hides the entry: it says that there is none of something. */
export function isMinor({ value }: Pick<SummaryEntry, 'value'>): boolean {
  return /^(.* \| )?(n\.? ?v\.? ?t\.?|niet van toepassing|geen( .*)?|0( [a-z]+)?|-)$/i.test(value.trim());
}
