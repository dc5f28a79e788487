import { optionCode } from '../../../../shared/catalogue/cells/edit.ts';
import { listHeadings, mergeOptions } from '../../../../shared/catalogue/cells/merge-rows.ts';
import { MAX_STEP_OPTIONS } from '../../../../shared/engine/limits.ts';
import type { StepOption } from '../../../../shared/engine/product.ts';
import { readPasted } from '../sheets/sheet-ops.ts';
import { texts as sheetTexts } from '../sheets/texts.ts';
import { texts as common } from '../texts.ts';
import { texts } from './texts.ts';

export const linesOf = (text: string): string[] =>
  text
    .split('\n')
    .map((line) => line.replace(/\s+/g, ' ').trim())
    .filter(Boolean);

/** Options with more added: a name a line, or columns from a spreadsheet under their headings. Or else why not. */
export function withTyped(options: StepOption[], text: string): StepOption[] | string {
  const [first = [], ...cells] = readPasted(text).filter((row) => row.some(Boolean));
  if (first.length === 0) return common.required;
  if (first.length === 1) {
    // A column that was copied with its heading.
    const names = linesOf([first, ...cells].join('\n')).filter((name, at) => at > 0 || !/^(naam|titel)$/i.test(name));
    if (names.length + options.length > MAX_STEP_OPTIONS) return texts.options.tooMany(MAX_STEP_OPTIONS);
    const all = [...options];
    for (const title of names)
      all.push({
        code: optionCode(
          title,
          all.map(({ code }) => code),
        ),
        title,
      });
    return all;
  }
  const headings = listHeadings(first);
  if (!headings) return texts.options.noHeadings(first.length);
  const merged = mergeOptions(options, { headings, cells });
  if (!merged.faults) return merged.value;
  return merged.faults
    .slice(0, 3)
    .map(({ row, column, cause }) =>
      row < 0 ? cause.nl : `${sheetTexts.pastedPlace(row + 1, first[column])}: ${cause.nl}`,
    )
    .join(' ');
}

export function typedError(options: StepOption[], text: string): string | false {
  const result = withTyped(options, text);
  return typeof result === 'string' && result;
}
