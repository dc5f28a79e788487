import type { SummaryEntry } from './configuration.ts';
import { type Answer, type Answers, optionsOf, type ProductRules, type Step, type StepOption } from './product.ts';
import { splitRal } from './ral.ts';

export function optionLabel(step: Step, { code, title }: StepOption): string {
  return step.show_code ? `${code} | ${title}` : title;
}

/** One answer as people read it: `1250 mm`, an option's title, or `RAL 7016`. */
export function answerLabel(product: ProductRules, step: Step, answer: Answer): string {
  if (step.type === '1') return step.unit && !step.text ? `${answer} ${step.unit}` : `${answer}`;
  const [code, ral] = splitRal(`${answer}`);
  const option = optionsOf(product, step).find((candidate) => candidate.code === code);
  return ral ? `RAL ${ral}` : option ? optionLabel(step, option) : code;
}

/** The answers in step order, without steps that do not apply and text that was left empty. */
export function summarise(product: ProductRules, answers: Answers): SummaryEntry[] {
  return product.features
    .filter(({ code }) => Object.hasOwn(answers, code) && (answers[code] ?? '') !== '')
    .map((step) => ({
      code: step.code,
      title: step.title,
      value: answerLabel(product, step, answers[step.code] as Answer),
    }));
}

/** Whether 'fewer options' hides the entry: it says that there is none of something. */
export function isMinor({ value }: Pick<SummaryEntry, 'value'>): boolean {
  return /^(.* \| )?(n\.? ?v\.? ?t\.?|niet van toepassing|geen( .*)?|0( [a-z]+)?|-)$/i.test(value.trim());
}
