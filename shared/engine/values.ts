import { NVT, type Variable } from './conditions.ts';
import { MAX_TEXT } from './limits.ts';
import type { Answer } from './product.ts';
import { isRalCode, takesRal } from './ral.ts';
import { TEXTS } from './texts.ts';

/** An answer as the solver's value, with its normal spelling and its RAL number; or why the step has no such answer. */
export type Encoded = [value: number, answer: Answer, ral?: number] | string;

/** `top` is the step's highest value. A number outside 0 to `top` gives an empty reason: it gets the range message. */
export function encode({ step, options }: Variable, answer: Answer, top: number): Encoded {
  const text = `${answer}`.trim();
  if (step.text && !options) {
    if (text.length > MAX_TEXT) return TEXTS.longText;
    return text || !step.required ? [0, text] : TEXTS.missing(step.title);
  }
  if (!options) return /^\d+$/.test(text) && Number(text) <= top ? [Number(text), Number(text)] : '';
  const placeOf = (wanted: string): number => options.findIndex(({ code }) => code === wanted);
  const exact = placeOf(`${answer}`);
  // Whatever follows the colon was meant as the RAL number, unless it is part of a code.
  const [, code = '', ral] = (exact < 0 && /^(.*):(.*)$/.exec(`${answer}`)) || [];
  const value = exact < 0 ? placeOf(code) : exact;
  const option = options[value];
  if (!option || (exact < 0 && !takesRal(option))) return TEXTS.unknownOption;
  if (!ral && takesRal(option)) return TEXTS.pickRal;
  return ral && !isRalCode(ral) ? TEXTS.unknownRal(ral) : [value, `${answer}`, ral ? Number(ral) : NVT];
}
