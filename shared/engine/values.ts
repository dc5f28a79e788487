import type { Variable } from './conditions.ts';
import { MAX_TEXT } from './limits.ts';
import type { Answer } from './product.ts';
import { isRalCode, takesRal } from './ral.ts';
import { TEXTS } from './texts.ts';

/** An answer as the solver's value, with its normal spelling and its RAL number; or why the step has no such answer. */
export type Encoded = [value: number, answer: Answer, ral?: number] | string;

/** `top` is the step's highest value. A number outside 0 to `top` gives an empty reason: it gets the range message. */
export function encoderFor({ step, options }: Variable, top: number): (answer: Answer) => Encoded {
  const byCode = new Map(
    options?.map((option, value): [string, Encoded] => [
      option.code,
      takesRal(option) ? TEXTS.pickRal : [value, option.code],
    ]),
  );
  return (answer) => {
    if (options) {
      const plain = byCode.get(`${answer}`);
      if (plain) return plain;
      // Whatever follows the colon was meant as the RAL number.
      const [, code, ral] = /^(.*):(.+)$/.exec(`${answer}`) ?? [];
      const value = options.findIndex((option) => option.code === code && takesRal(option));
      if (!ral || value < 0) return TEXTS.unknownOption;
      return isRalCode(ral) ? [value, answer, Number(ral)] : TEXTS.unknownRal(ral);
    }
    const text = `${answer}`.trim();
    if (!step.text) return /^\d+$/.test(text) && Number(text) <= top ? [Number(text), Number(text)] : '';
    if (text.length > MAX_TEXT) return TEXTS.longText;
    return text || !step.required ? [0, text] : TEXTS.missing(step.title);
  };
}
