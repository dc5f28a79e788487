import { optionCode } from '../../../../shared/catalogue/cells/edit.ts';
import { DASH } from '../../../../shared/engine/link/cells.ts';
import { decimalOf } from '../../../../shared/pricing/amount-cells.ts';
import type { Range } from '../../core/sheets/book/page.ts';
import { BOOK } from '../../core/sheets/book/texts.ts';
import { type Cell, isBlank, type Sheet, type SheetFault } from '../../core/sheets/sheet.ts';

// What books print, and a catalogue's own lists and tables would not say. Each changes the sheet that it is given.

const NUMBER = String.raw`(\d[\d.,]*)`;
const UNIT = '(?: ?(?:mm|m²|m2|kg|st|stuks?)\\.?)?';
const CLOSED = new RegExp(`^${NUMBER} ?(?:[-–—]|t/m) ?${NUMBER}${UNIT}$`, 'i');
const OPEN = new RegExp(`^(?:vanaf ${NUMBER}${UNIT}|${NUMBER}${UNIT} ?(?:\\+|(?:en|of) (?:meer|groter)))$`, 'i');

/** `1-4`, `5-9` and `10 en meer` as bounds; nothing unless each starts just past the one before. */
function boundsOf(cells: Cell[]): Map<Cell, string> | undefined {
  const tiers = [...new Set(cells)].map((cell) => {
    const [closed, open] = [CLOSED.exec(`${cell}`), OPEN.exec(`${cell}`)];
    const [from = '', to] = [closed?.[1] ?? open?.[1] ?? open?.[2], closed?.[2]];
    return { cell, from, to, start: Number(decimalOf(from) ?? Number.NaN), end: to ? Number(decimalOf(to)) : Infinity };
  });
  tiers.sort((a, b) => a.start - b.start);
  const follows = tiers.every(({ start, end }, at) => {
    const gap = start - (tiers[at - 1]?.end ?? start - 1);
    return start <= end && gap > 0 && gap <= 1;
  });
  if (tiers.length < 2 || !follows) return undefined;
  // The end that the book leaves open stays so.
  const open = !tiers.at(-1)?.to;
  return new Map(tiers.map(({ cell, from, to }) => [cell, open ? `vanaf ${from}` : `t/m ${to}`]));
}

/** Turns a table's tiers into bounds, and says so. It also points at dashes that may have been meant as 0. */
export function readPrintedTable({ name: sheet, rows }: Sheet, { top }: Range): SheetFault[] {
  const body = rows.slice(top).filter((row) => !isBlank(row));
  return (rows[top - 1] ?? []).flatMap((heading, at): SheetFault | [] => {
    const [place, cells] = [{ sheet, row: top, column: at + 1 }, body.map((row) => row[at] ?? '')];
    if (/meerprijs|toeslag/i.test(`${heading}`) && cells.some((cell) => DASH.test(`${cell}`)))
      return { ...place, cause: BOOK.dashed(heading) };
    const bounds = boundsOf(cells);
    if (!bounds) return [];
    for (const row of body) row[at] = bounds.get(row[at] ?? '') ?? '';
    return { ...place, cause: BOOK.tiers(cells[0] ?? '', `${body[0]?.[at]}`) };
  });
}

/** Gives a list of names alone a last column of codes, made from those names. */
export function addCodes({ rows }: Sheet, { top, right }: Range, title: number): void {
  const taken: string[] = [];
  for (const [at, row] of rows.entries()) {
    if (at < top - 1 || isBlank(row)) continue;
    const code = row[title] === rows[top - 1]?.[title] ? 'code' : optionCode(`${row[title] ?? ''}`, taken);
    taken.push(code);
    rows[at] = [...Array.from({ length: right }, (_, column) => row[column] ?? ''), code];
  }
}
