import { listColumns } from '../../../../shared/catalogue/cells/list.ts';
import { fold } from '../../../../shared/text/fold.ts';
import { only } from '../../core/sheets/book/page.ts';
import type { Region } from '../../core/sheets/book/regions.ts';
import { BOOK } from '../../core/sheets/book/texts.ts';
import { type Sheet, SheetError, type SheetFault } from '../../core/sheets/sheet.ts';
import { hasTable } from '../../core/sheets/table.ts';
import { UNREAD } from '../../core/sheets/texts.ts';
import { readList } from '../list-sheet.ts';
import { PART_COLUMNS } from '../parts-sheet.ts';
import { readLookupTable } from '../table-sheet.ts';
import { addCodes, readPrintedTable } from './as-printed.ts';
import type { Found, Kind } from './found.ts';

const CASES = { product: { names: ['product'], required: true }, answers: { names: ['antwoorden'], required: true } };

/** What rows under headings are, as far as they show it. Null for a grid or a table. */
export function kindOfRows(sheet: Sheet, { range, sections }: Region): { kind: Kind; sure: boolean } | null {
  const own = only(sheet, range, sections);
  if (hasTable(own, CASES)) return { kind: 'cases', sure: true };
  if (hasTable(own, PART_COLUMNS)) return { kind: 'parts', sure: true };
  const header = own.rows[range.top - 1] ?? [];
  const { code, titel, meerprijs } = listColumns(header);
  if (code === undefined) return titel === undefined || meerprijs === undefined ? null : { kind: 'list', sure: false };
  const codes = own.rows.slice(range.top).flatMap((row) => (row[code] && row[code] !== header[code] ? row[code] : []));
  if (titel !== undefined) return { kind: 'list', sure: true };
  return new Set(codes).size === codes.length ? { kind: 'list', sure: false } : null;
}

/** A region as a sheet of its own. A list gets the headings of a list, and its sections as `groep` if it has none. */
function rowsOf(sheet: Sheet, { range, sections }: Region, kind: Kind): Required<Pick<Found, 'rows' | 'doubts'>> {
  const rows = only(sheet, range, sections);
  const header = rows.rows[range.top - 1] ?? [];
  const doubts: SheetFault[] = kind === 'table' ? readPrintedTable(rows, range) : [];
  for (const [name, at] of kind === 'list' ? Object.entries(listColumns(header)) : []) {
    if (fold(String(header[at])) === name) continue;
    doubts.push({ sheet: sheet.name, row: range.top, column: at + 1, cause: BOOK.renamed(header[at] ?? '', name) });
    const heading = header[at];
    for (const row of rows.rows) if (row[at] === heading) row[at] = name;
  }
  const { code, titel } = listColumns(header);
  const codeless = kind === 'list' && code === undefined && titel !== undefined;
  if (codeless) addCodes(rows, range, titel);
  const grouped = kind === 'list' && !header.some((cell) => /^(groep|group)$/i.test(String(cell)));
  if (sections.length > 0 && !grouped) doubts.push({ sheet: sheet.name, cause: UNREAD.rows(sections.map(String)) });
  if (sections.length === 0 || !grouped) return { rows, doubts };

  const [starts, headings] = [new Set(sections), rows.rows[range.top - 1]?.join()];
  let group = '';
  const extended = rows.rows.map((row, at) => {
    if (starts.has(at + 1)) group = (sheet.rows[at] ?? []).slice(range.left - 1, range.right).join('');
    if (row.every((cell) => cell === '')) return row;
    const padded = Array.from({ length: range.right + Number(codeless) }, (_, column) => row[column] ?? '');
    return [...padded, row.join() === headings ? 'groep' : group];
  });
  return { rows: { ...rows, rows: extended }, doubts };
}

/** Reads a sheet with the readers of a catalogue's own `lists/` and `tables/`. */
export function readRows(rows: Sheet, kind: Kind): Partial<Found> {
  if (kind !== 'list' && kind !== 'table') return {};
  try {
    const read = kind === 'list' ? readList([rows]) : readLookupTable([rows]);
    return {
      ...('list' in read ? { list: read.list } : { table: read.table }),
      cells: read.sheet,
      doubts: read.sheet.notes,
    };
  } catch (error) {
    if (!(error instanceof SheetError)) throw error;
    return { faults: error.faults };
  }
}

export function readFoundRows(sheet: Sheet, region: Region, kind: Kind): Partial<Found> {
  const { rows, doubts } = rowsOf(sheet, region, kind);
  const { doubts: more = [], faults = [], ...content } = readRows(rows, kind);
  const { top: row, left: column } = region.range;
  return {
    ...content,
    rows,
    doubts: [...doubts, ...more],
    faults: faults.map((fault) => ({ sheet: sheet.name, row, column, ...fault })),
  };
}
