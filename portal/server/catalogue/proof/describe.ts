import type { CaseRow } from '../../../../shared/api/catalogue/cases.ts';
import type { Outcome } from '../../../../shared/catalogue/cases/run.ts';
import type { CompiledProduct } from '../../../../shared/catalogue/compile-product.ts';
import type { Answers } from '../../../../shared/engine/product.ts';
import { answerLabel } from '../../../../shared/engine/summary.ts';

const SIZES = 2;

/** Answers as people read them, with the first sizes as their short name. They need not make a product. */
export function describeAnswers(
  compiled: CompiledProduct | undefined,
  answers: Answers,
): Pick<CaseRow, 'sizes' | 'summary'> {
  const steps = compiled?.product.features ?? [];
  const entries = Object.entries(answers).filter(([, answer]) => answer !== '');
  const summary = entries.map(([code, answer]) => {
    const step = steps.find((one) => one.code === code);
    return compiled && step
      ? { title: step.title, value: answerLabel(compiled.product, step, answer) }
      : { title: code, value: `${answer}` };
  });
  const sizes = steps
    .filter(({ code, unit }) => (unit === 'mm' || /^(breedte|hoogte|uitval)$/i.test(code)) && Number(answers[code]) > 0)
    .slice(0, SIZES);
  return { summary, sizes: sizes.length > 0 ? `${sizes.map(({ code }) => answers[code]).join(' × ')} mm` : '' };
}

export const linesOf = ({ built }: Outcome): CaseRow['lines'] =>
  built?.lines.map(({ label, cents }) => ({ label, cents })) ?? [];
