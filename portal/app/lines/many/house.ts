import { MAX_REMARK } from '../../../../shared/api/limits.ts';
import type { Mounting } from '../../../../shared/api/mounting.ts';
import type { Configuration, Engine } from '../../../../shared/engine/configuration.ts';
import type { Answers, Step } from '../../../../shared/engine/product.ts';
import { readAnswer } from '../../../../shared/engine/read-answer.ts';
import { answerLabel, isMinor } from '../../../../shared/engine/summary.ts';
import { FIELD_STEPS, fieldError, MOUNTING, QUANTITY, REFERENCE } from '../../../../shared/stores/field-steps.ts';
import type { LineFields } from '../../../../shared/stores/ports.ts';
import { readQuantity } from '../../../../shared/stores/typed.ts';
import { texts } from './texts.ts';
import { type Problem, workOut } from './work-out.ts';

export const REMARK = '@remark';

/** What is typed in a row, by the code of the column's step or field. */
export type Cells = Record<string, string>;

export interface Column {
  code: string;
  title: string;
  step?: Step;
}

/** What the rows of a house have in common. */
export interface House {
  engine: Engine;
  /** The finished product that the rows start from. */
  base: Answers;
  /** The steps that every row must fill in. */
  sizes: string[];
  /** The user's own choices, which hold for every row. */
  kept: Answers;
  /** The steps where the user took what was pre-selected. Each row takes its own pre-selection there. */
  defaults: string[];
  fields: LineFields;
  referenceRequired: boolean;
}

export type HouseRow =
  | { line: LineFields & { answers: Answers }; differences: Step[]; problem?: undefined }
  | { problem: Problem; line?: undefined };

const { step: mountingStep } = FIELD_STEPS[MOUNTING];

/** A product that was asked for its mounting can have another in each row. */
export function columnsOf({ engine: { product }, fields }: House): Column[] {
  return [
    { code: REFERENCE, title: texts.reference },
    ...product.features.map((step) => ({ code: step.code, title: step.title, step })),
    ...(fields.mounting ? [{ code: MOUNTING, title: mountingStep.title, step: mountingStep }] : []),
    { code: QUANTITY, title: texts.quantity },
    { code: REMARK, title: texts.remark },
  ];
}

/** `pinned` names pre-selected answers that must hold for every row after all. */
export function planHouse(
  engine: Engine,
  { answers: base, chosen }: Configuration,
  options: Pick<House, 'fields' | 'referenceRequired'> & { pinned: string[] },
): House {
  const { features, drawing } = engine.product;
  const drawn = [drawing?.width, drawing?.height].flat();
  const isSize = ({ code, type, text, option_formula }: Step): boolean =>
    drawn.includes(code) || (type === '1' && !text && !option_formula);
  const sizes = features.filter((step) => Object.hasOwn(chosen, step.code) && isSize(step)).map(({ code }) => code);
  const choices = Object.entries(chosen).filter(([code]) => !sizes.includes(code));
  const defaults = choices
    .filter(([code, answer]) => {
      const offer = engine.offer(base, code);
      return offer?.kind !== 'text' && offer?.preselected === answer;
    })
    .map(([code]) => code);
  const kept = Object.fromEntries(
    choices.filter(([code]) => !defaults.includes(code) || options.pinned.includes(code)),
  );
  return { ...options, engine, base, sizes, kept, defaults };
}

/** The finished product as the first row. */
export function firstRow({ engine, base, sizes, fields }: House): Cells {
  const cell = (step: Step): string => {
    const answer = base[step.code] ?? '';
    return step.type === '1' ? `${answer}` : answerLabel(engine.product, step, answer);
  };
  const steps = engine.product.features.filter(({ code }) => sizes.includes(code));
  return {
    [REFERENCE]: fields.reference,
    ...Object.fromEntries(steps.map((step) => [step.code, cell(step)])),
    [QUANTITY]: `${fields.quantity || 1}`,
  };
}

export function isBlank(cells: Cells): boolean {
  return Object.values(cells).every((cell) => !cell.trim());
}

/** An empty cell means the shared choice, but a size is never taken from another window. */
export function readRow(house: House, cells: Cells): HouseRow {
  const { engine, base, sizes, kept } = house;
  const { product } = engine;
  const typed = (code: string): string => (Object.hasOwn(cells, code) ? cells[code]?.trim() : '') ?? '';
  const changed: Answers = {};
  const nones: Answers = {};
  for (const step of product.features) {
    const { code, title } = step;
    const cell = typed(code);
    if (!cell) continue;
    const { value, error } = readAnswer(product, step, cell);
    // 'Geen' or 'n.v.t.' is also what people write where a step does not apply.
    const none = !sizes.includes(code) && isMinor({ value: cell });
    if (value !== undefined) (none ? nones : changed)[code] = value;
    else if (!none || engine.offer({ ...kept, ...changed }, code))
      return { problem: { code, reason: error.includes(title) ? error : `${title}: ${error}` } };
  }

  const { answers, problem } = workOut(engine, { ...kept, ...nones }, changed);
  // A size with a default, such as a projection, must still be given.
  const unsized = product.features.find(
    ({ code }) => sizes.includes(code) && !typed(code) && answers && Object.hasOwn(answers, code),
  );
  if (problem) return { problem };
  if (unsized) return { problem: { code: unsized.code, reason: texts.missing(unsized.title) } };

  const quantity = typed(QUANTITY) ? readQuantity(typed(QUANTITY)) : 1;
  const fields = { ...house.fields, reference: typed(REFERENCE), quantity, remark: typed(REMARK) };
  if (fields.mounting && typed(MOUNTING)) {
    const { value, error } = readAnswer(product, mountingStep, typed(MOUNTING));
    if (value === undefined) return { problem: { code: MOUNTING, reason: error } };
    fields.mounting = value as Mounting;
  }
  for (const code of [REFERENCE, QUANTITY]) {
    const reason = fieldError(code, fields, house.referenceRequired);
    if (reason) return { problem: { code, reason } };
  }
  if (fields.remark.length > MAX_REMARK) return { problem: { code: REMARK, reason: texts.remarkTooLong } };
  const differences = product.features.filter(
    ({ code }) => !typed(code) && Object.hasOwn(answers, code) && answers[code] !== base[code],
  );
  return { line: { ...fields, answers }, differences };
}
