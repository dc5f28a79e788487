import type { Part } from '../../../shared/pricing/catalogue.ts';
import { fold } from '../../../shared/text/fold.ts';
import type { Cell } from '../core/sheets/sheet.ts';

/** `shift` takes a price per this unit to one per `unit`, as a power of ten. */
export interface ListedUnit {
  names: RegExp;
  unit: Part['unit'];
  shift: number;
  listed_per?: Part['listed_per'];
}

const UNITS: ListedUnit[] = [
  { names: /^(st|stk|stuks?|set|paar|piece|pcs)$/, unit: 'ST', shift: 0 },
  { names: /^(mm|millimeter)$/, unit: 'MM', shift: 0, listed_per: 'mm' },
  { names: /^(m2|vierkante meter|sqm|qm)$/, unit: 'ST', shift: 0, listed_per: 'm2' },
  { names: /^(m|m1|mtr|meters?|metre|strekkende meter)$/, unit: 'MM', shift: -3 },
];

const PACK = '(?:pak(?:je)?|doos(?:je)?|zak(?:je)?|verpakking|pack|box)';
const PIECES = '([1-9]\\d{0,5}|[1-9]\\d{0,2}\\.000) ?(?:st|stk|stuks|pcs)?\\.?';
const PACKED = new RegExp(
  `^(?:per )?(?:${PACK}(?: (?:van |met |a |of )?\\(?${PIECES}\\)?)?|${PIECES} ?(?:/|per) ?${PACK})$`,
);

/** Whether a unit is a pack, such as `pak van 100` or `doos`, and of how many if it says so. */
export function readPack(cell: Cell): { size?: number } | null {
  const [found, after, before] = PACKED.exec(fold(String(cell).slice(0, 60))) ?? [];
  const digits = (after ?? before)?.replace('.', '');
  return found ? { size: digits ? Number(digits) : undefined } : null;
}

/** A part's unit as its list has it. */
export function listedUnit({ unit, listed_per, pack }: Part): string {
  return pack ? `pak van ${pack}` : (listed_per ?? (unit === 'MM' ? 'meter' : 'stuk'));
}

/**
 * In a heading such as `prijs (per 100)`, `prijs per 25 st.` or `prijs/100`. Only a round number counts without a unit:
 * `per 15-3-2027` and `2026/2027` say when a price holds.
 */
export const PER_IN_HEADING =
  /(?:\bper|(?<!\d)\/) ?((?:10|50|100|1\.?000)|[1-9]\d{0,3} ?(?:st|stk|stuks|pcs|mm?|m1|mtr|meter))\.?(?= ?(?:$|[()[\],€]|ex|in))/;
const DATE = /^\d{1,4}[-/. ](\d\d?|[a-z]{3,9})[-/. ]\d{2,4}/;

/** What a price is for, as far as a cell says: `meter`, `100`, `per 1.000 stuks`. Null if it says something else. */
export function readPer(cell: Cell): { count?: number; listed?: ListedUnit } | null {
  if (cell === '') return {};
  const text = fold(String(cell).slice(0, 60)).replace(/^(per|\/) ?|\.$|^-$/g, '');
  if (DATE.test(text)) return {};
  const [, digits, name = ''] =
    /^(?:([1-9]\d{0,5}|[1-9]\d{0,2}[. ]000)(?:[.,]00?)?(?![\d.,]) ?)?(.*)$/.exec(text) ?? [];
  const listed = UNITS.find(({ names }) => names.test(name));
  return name && !listed ? null : { count: digits ? Number(digits.replace(/\D/, '')) : undefined, listed };
}
