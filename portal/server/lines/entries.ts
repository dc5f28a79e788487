import { type Answer, type Answers, optionsOf, type ProductRules, type Step } from '../../../shared/engine/product.ts';
import { takesRal } from '../../../shared/engine/ral.ts';

/** One answer as the API's lists carry it. */
export interface Entry {
  code: string;
  value?: Answer | null;
  option?: Answer | null;
}

/** They look like steps, but are fields of the line. */
const LINE_FIELDS = ['referentie', 'aantal', 'type_montage', 'type montage'];

function answerTo(product: ProductRules, step: Step, { value, option }: Entry): Answer {
  if (step.type === '1') {
    const text = String(value ?? option).trim();
    return !step.text && /^-?\d+(\.0+)?$/.test(text) ? Number(text) : text;
  }
  const code = String(option ?? value);
  const ral = /\d+$/.exec(String(value))?.[0];
  // A RAL pick may come as the option's code with the number as its value.
  const picks =
    option != null && `${value}` !== code && optionsOf(product, step).some((own) => own.code === code && takesRal(own));
  return picks && ral ? `${code}:${ral}` : code;
}

const stepsByCode = new WeakMap<ProductRules, Map<string, Step>>();

function stepsOf(product: ProductRules): Map<string, Step> {
  let steps = stepsByCode.get(product);
  if (!steps) {
    steps = new Map(product.features.map((step) => [step.code.toLowerCase(), step]));
    stepsByCode.set(product, steps);
  }
  return steps;
}

/** Unknown codes are kept, for the engine to refuse by name. */
export function answersFrom(product: ProductRules, entries: Entry[]): Answers {
  const steps = stepsOf(product);
  const answers: [string, Answer][] = [];
  for (const listed of entries) {
    const entry = listed.option === '' ? { ...listed, option: null } : listed;
    const given = entry.option ?? entry.value;
    const code = entry.code.toLowerCase();
    const step = steps.get(code);
    // A step that was skipped may be listed with an empty value.
    if (given == null || (given === '' && !step?.text) || (!step && LINE_FIELDS.includes(code))) continue;
    if (!step) answers.push([entry.code, given]);
    else if (given !== 'NVT' || optionsOf(product, step).some((option) => option.code === given))
      answers.push([step.code, answerTo(product, step, entry)]);
  }
  return Object.fromEntries(answers);
}
