import { array, enums, integer, object, optional, type Struct, size, string, union } from 'superstruct';
import { optionsOf, type ProductRules, type Step } from '../engine/product.ts';
import {
  COLOUR_ROLES,
  DRAWING_KINDS,
  type DrawingSettings,
  type MeasuringSettings,
  type StepSource,
  TRAITS,
} from './types.ts';

const Source = optional(union([string(), array(string())]));
const Choice = optional(object({ step: string(), options: array(string()) }));
const Millimetres = size(integer(), -1000, 1000);
const Allowance = object({ width: Millimetres, height: Millimetres });

export const DrawingShape = object({
  kind: enums(DRAWING_KINDS),
  width: Source,
  height: Source,
  box: Source,
  valance: Source,
  colours: optional(object(Object.fromEntries(COLOUR_ROLES.map((role) => [role, Source])))),
  traits: optional(object(Object.fromEntries(TRAITS.map((trait) => [trait, Choice])))),
  viewpoint: optional(enums(['inside', 'outside'])),
}) as unknown as Struct<DrawingSettings, unknown>;

export const MeasuringShape = object({
  width: string(),
  height: string(),
  box: optional(string()),
  on_recess: Allowance,
  in_recess: Allowance,
}) as unknown as Struct<MeasuringSettings, unknown>;

interface Finding {
  severity: 'error';
  path: (string | number)[];
  cause: { en: string; nl: string };
}

/** What a role asks of its step. */
interface Need {
  fits(step: Step, product: ProductRules): boolean;
  en: string;
  nl: string;
}

const NUMBER: Need = { fits: (step) => step.type === '1' && !step.text, en: 'a number', nl: 'een getal' };
const CHOICE: Need = { fits: (step) => step.type === '2', en: 'a choice', nl: 'een keuze' };
const SIZES: Need = {
  fits: (step, product) =>
    step.type === '2' &&
    optionsOf(product, step).some(Boolean) &&
    optionsOf(product, step).every(({ code }) => /^\d+$/.test(code)),
  en: 'a choice whose codes are millimetres',
  nl: 'een keuze met millimeters als codes',
};
const SIZE: Need = {
  fits: (step, product) => NUMBER.fits(step, product) || SIZES.fits(step, product),
  en: `${NUMBER.en}, or ${SIZES.en}`,
  nl: `${NUMBER.nl}, of ${SIZES.nl}`,
};

/** Whether the steps and options that `drawing` and `measuring` name exist, and suit their roles. */
export function checkDrawingKeys(product: ProductRules): Finding[] {
  const findings: Finding[] = [];
  const report = (path: Finding['path'], en: string, nl: string): void => {
    findings.push({ severity: 'error', path, cause: { en, nl } });
  };
  const stepOf = (code: string): Step | undefined => product.features.find((step) => step.code === code);
  const check = (path: string[], source: StepSource | undefined, need: Need): void => {
    for (const code of [source ?? []].flat()) {
      const step = stepOf(code);
      if (!step) report(path, `unknown step '${code}'`, `onbekende stap '${code}'`);
      else if (!need.fits(step, product))
        report(path, `step '${code}' must be ${need.en}`, `stap '${code}' moet ${need.nl} zijn`);
    }
  };

  const { drawing, measuring } = product;
  for (const role of ['width', 'height', 'box', 'valance'] as const) check(['drawing', role], drawing?.[role], SIZE);
  for (const role of COLOUR_ROLES) check(['drawing', 'colours', role], drawing?.colours?.[role], CHOICE);
  for (const trait of TRAITS) {
    const source = drawing?.traits?.[trait];
    const path = ['drawing', 'traits', trait];
    check([...path, 'step'], source?.step, CHOICE);
    const step = source && stepOf(source.step);
    if (step?.type !== '2') continue;
    source?.options.forEach((option, index) => {
      if (optionsOf(product, step).some(({ code }) => code === option)) return;
      report(
        [...path, 'options', index],
        `step '${step.code}' has no option '${option}'`,
        `stap '${step.code}' heeft geen optie '${option}'`,
      );
    });
  }
  for (const role of ['width', 'height'] as const) check(['measuring', role], measuring?.[role], NUMBER);
  check(['measuring', 'box'], measuring?.box, SIZES);
  return findings;
}
