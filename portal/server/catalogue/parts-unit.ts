import type { Part } from '../../../shared/pricing/catalogue.ts';
import { fold } from '../../../shared/text/fold.ts';
import type { Cell } from '../core/sheets/sheet.ts';

/** `shift` takes a price per this unit to one per `unit`, as a power of ten. */
export interface ListedUnit {
  names: RegExp;
  unit: Part['unit'];
  shift: number;
}

const UNITS: ListedUnit[] = [
  { names: /^(st|stk|stuks?|set|paar|piece|pcs)$/, unit: 'ST', shift: 0 },
  { names: /^(mm|millimeter)$/, unit: 'MM', shift: 0 },
  { names: /^(m|m1|mtr|meters?|metre|strekkende meter)$/, unit: 'MM', shift: -3 },
];

/**
 * In a heading such as `prijs (per 100)`, `prijs per 25 st.` or `prijs/100`. Only a round number counts without a unit:
 * `per 15-3-2027` and `2026/2027` say when a price holds.
 */
export const PER_IN_HEADING =
  /(?:\bper|(?<!\d)\/) ?((?:10|50|100|1\.?000)|[1-9]\d{0,3} ?(?:st|stk|stuks|pcs|mm?|m1|mtr|meter))\.?(?= ?(?:$|[()[\],€]|ex|in))/;
const DATE = /^\d{1,4}[-/. ](\d\d?|[a-z]{3,9})[-/. ]\d{2,4}/;

/** What a price is for, as far as a cell says: `meter`, `100`, `per 1.000 stuks`. Null if it says something else. */
export function readPer(cell: Cell): { count?: number; listed?: ListedUnit } | null {
  const text = fold(String(cell).slice(0, 60)).replace(/^(per|\/) ?|\.$|^-$/g, '');
  if (DATE.test(text)) return {};
  const [, digits, name = ''] =
    /^(?:([1-9]\d{0,5}|[1-9]\d{0,2}[. ]000)(?:[.,]00?)?(?![\d.,]) ?)?(.*)$/.exec(text) ?? [];
  const listed = UNITS.find(({ names }) => names.test(name));
  return name && !listed ? null : { count: digits ? Number(digits.replace(/\D/, '')) : undefined, listed };
}
