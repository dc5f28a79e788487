import type { Finding } from '../engine/findings.ts';
import { optionsOf, type ProductRules, type Step } from '../engine/product.ts';
import { COLOUR_ROLES, type StepSource, TRAITS } from './types.ts';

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
  for (const role of ['width', 'height', 'box', 'valance', 'sections'] as const)
    check(['drawing', role], drawing?.[role], SIZE);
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
