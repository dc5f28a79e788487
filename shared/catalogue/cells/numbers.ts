import { BOUND, DASH, KEY_UNIT, NO_NUMBER, ON_REQUEST, THOUSANDS_OR_DECIMALS } from '../../engine/link/cells.ts';
import { amountReader, type Cell, decimalOf } from '../../pricing/amount-cells.ts';

/** Three decimals could pass for thousands. */
export const padded = (decimal: string): string => (THOUSANDS_OR_DECIMALS.test(decimal) ? `${decimal}0` : decimal);

/** A cell as it is, with a workbook's number as Dutch readers write it. */
export function textOf(cell: Cell): string {
  return typeof cell === 'number' ? padded(decimalOf(cell) ?? `${cell}`).replace('.', ',') : cell;
}

const PLAIN = /^-?\d+([.,]\d+)?$/;
const SEVERAL = /^\d+([,;] ?\d+)+$/;

/**
 * Makes the reader of a sheet's columns. In a column of numbers, and in a bound, it takes out euro signs, footnote
 * marks and thousands separators. `1.450` is read as the sheet's other numbers are written; where that does not tell, it
 * stays as it is, for the expression that reads it to refuse.
 */
export function numbersOf(all: Cell[]): (column: Cell[]) => string[] {
  const split = (cell: Cell): [start: string, number: Cell, unit: string] => {
    const start = (typeof cell === 'string' && BOUND.exec(cell)?.[0]) || '';
    const unit = (start && KEY_UNIT.exec(`${cell}`)?.[0]) || '';
    return [start, start ? `${cell}`.slice(start.length, `${cell}`.length - unit.length) : cell, unit];
  };
  const inFile = amountReader(all.map((cell) => split(cell)[1]));

  return (column) => {
    const parts = column.map(split);
    const inColumn = amountReader(
      parts.map(([, number]) => number),
      { fractions: true },
    );
    const numeric = parts.every(
      ([start, cell]) =>
        start ||
        ['', '*'].includes(`${cell}`) ||
        decimalOf(cell) !== null ||
        [DASH, ON_REQUEST, NO_NUMBER, SEVERAL].some((form) => form.test(`${cell}`)),
    );
    const plain = (cell: Cell): string => {
      if (typeof cell === 'number' || /^0\d/.test(cell)) return textOf(cell);
      if (!THOUSANDS_OR_DECIMALS.test(cell) && (PLAIN.test(cell) || SEVERAL.test(cell))) return cell;
      // `140,160` may be two codes, so only its own column makes it a decimal.
      const own = inColumn(cell);
      const read = typeof own === 'string' ? own : inFile(cell);
      const guessed = read !== own && /^\d+,\d{3}$/.test(cell) && `${read}`.includes('.');
      return typeof read === 'string' && !guessed ? padded(read).replace('.', ',') : cell;
    };
    return parts.map(([start, cell, unit]) => (start || numeric ? start + plain(cell) + unit : textOf(cell)));
  };
}
