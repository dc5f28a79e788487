import type { Disguise } from './sheet.ts';
import { attribute, tagsIn } from './xlsx-xml.ts';

/** Gives the text that a number stands for, or says how it differs from what is shown, or neither. */
export type NumberFormat = (value: number) => { text?: string; disguise?: Disguise };

/** Those that a workbook does not spell out, as far as they show a number other than it is. */
const BUILT_IN: Record<string, string> = {
  1: '0',
  3: '0',
  5: '0',
  6: '0',
  9: '0%',
  10: '0.00%',
  37: '0',
  38: '0',
  41: '0;-0;"-"',
  42: '0;-0;"-"',
  43: '0.00;-0.00;"-"',
  44: '0.00;-0.00;"-"',
};

const written = (value: number): string => String(Number(value.toPrecision(12))).replace('.', ',');

function formatOf(code: string): NumberFormat | undefined {
  const literal = /"[^"]*"|[\\_*].|\[[^\]]*\]/g;
  const [digits = '', , zero] = code.replace(literal, '').split(';');
  if (digits.includes('%')) return (value) => ({ text: `${written(value * 100)}%` });
  const unit = /^[^;]*(?:[0#]|General) ?([cm]m)\.?(?:;|$)/i.exec(code.replace(/["\\]/g, ''))?.[1];
  if (unit) return (value) => ({ text: `${written(value)} ${unit}` });
  if (/^0{2,20}$/.test(code)) {
    return (value) => (/^\d+$/.test(String(value)) ? { text: String(value).padStart(code.length, '0') } : {});
  }
  const wholeEuros = /[0#]/.test(digits) && !/\.[0#?]/.test(digits);
  const hidesZero = zero !== undefined && !/0|General/i.test(zero);
  if (!wholeEuros && !hidesZero) return undefined;
  return (value) => {
    if (value === 0 && hidesZero) return { disguise: 'zero' };
    return wholeEuros && Math.round(value * 100) % 100 !== 0 ? { disguise: 'rounded' } : {};
  };
}

/** By the number of a cell's style, the formats that matter to what its number means. */
export function numberFormats(styles: string): (NumberFormat | undefined)[] {
  const [head = '', cellStyles = ''] = styles.split(/<\/?(?:\w{1,9}:)?cellXfs\b/);
  const own = new Map(tagsIn(head, 'numFmt').map((tag) => [attribute(tag, 'numFmtId'), attribute(tag, 'formatCode')]));
  return (cellStyles.match(/<(?:\w{1,9}:)?xf\b[^<>]{0,1000}>/g) ?? []).map((tag) => {
    const id = attribute(tag, 'numFmtId');
    return formatOf((own.get(id) ?? BUILT_IN[id] ?? '').slice(0, 255));
  });
}
