import { fold } from '../text/fold.ts';
import { type Answer, optionsOf, type ProductRules, type Step, type StepOption } from './product.ts';
import { isRalCode, splitRal, takesRal } from './ral.ts';
import { readSize, type Typed } from './size-input.ts';
import { CELL_TEXTS, TEXTS } from './texts.ts';

/**
 * A typed or pasted cell as a step's answer: a size, an option's code or title, words that only one title has,
 * or a RAL number. Whether the answer fits the other answers is for the engine to say.
 */
export function readAnswer(product: ProductRules, step: Step, cell: string): Typed<Answer> {
  const text = cell.trim();
  if (step.type === '1' && step.text) return { value: text };
  if (!text) return { error: TEXTS.missing(step.title) };
  if (step.type === '1') return readSize(text, step.unit);

  const options = optionsOf(product, step);
  const typed = fold(text);
  const words = (name: string): string => ` ${fold(name).replace(/[^\p{L}\d]+/gu, ' ')} `.replace(/ +/g, ' ');
  const [code, picked] = splitRal(typed);
  const ral = picked ?? /^(?:ral(?:-kleur)?[\s-]*)?(\d{4})$/.exec(typed)?.[1];
  const size = readSize(text).value;
  const tests: ((option: StepOption) => boolean)[] = [
    (option) => option.code === text,
    (option) => [option.code, option.title, `${option.code} | ${option.title}`].some((name) => fold(name) === typed),
    (option) => !!picked && takesRal(option) && fold(option.code) === code,
    // A standard colour goes before the same colour as a RAL pick, which costs more.
    (option) => !picked && option.code === `${ral ?? size}`,
    (option) => !picked && !takesRal(option) && words(option.title).includes(words(ral ?? typed)),
    (option) => (ral ? takesRal(option) : words(option.title).includes(words(typed))),
  ];
  for (const test of tests) {
    const [option, second] = options.filter(test);
    if (second) return { error: CELL_TEXTS.ambiguous(text, step.title) };
    if (!option) continue;
    if (!takesRal(option)) return { value: option.code };
    if (!ral) return { error: TEXTS.pickRal };
    return isRalCode(ral) ? { value: `${option.code}:${ral}` } : { error: TEXTS.unknownRal(ral) };
  }
  return { error: CELL_TEXTS.noSuchOption(text, step.title) };
}
