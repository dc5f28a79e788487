import { gridItem, listItem, PARTS_ITEM, tableItem } from '../../../../shared/api/catalogue/admin.ts';
import { listCells } from '../../../../shared/catalogue/cells/list.ts';
import { sheetUses } from '../../../../shared/catalogue/uses.ts';
import { numberIn, type Table, THOUSANDS_OR_DECIMALS } from '../../../../shared/engine/link/cells.ts';
import { gridTitle, transpose } from '../../../../shared/pricing/grid.ts';
import { cleanText } from '../../../../shared/text/clean.ts';
import { slugOf } from '../../../../shared/text/slug.ts';
import { invalid, found as required } from '../../core/http/errors.ts';
import { type Cell, isBlank, type Sheet, SheetError } from '../../core/sheets/sheet.ts';
import type { OutputCell, OutputSheet } from '../../core/sheets/write.ts';
import type { Draft } from '../admin/draft.ts';
import { traceGrid } from '../grid-cells.ts';
import { usesOf } from '../grid-uses.ts';
import { isGrid, isList, isParts, isTable, nameIn, revisionOf, titleOf } from '../items.ts';
import { partRows } from '../parts-sheet.ts';
import { gridRows, rulesUsing } from '../write-folder.ts';
import type { Found } from './found.ts';
import { readRows } from './found-rows.ts';
import { surchargeRows } from './surcharge-sheet.ts';
import { BOOK_TEXTS as texts } from './texts.ts';

// The draft's prices as one workbook. Over each sheet stands a mark that says which item it is, and how that was then.

const MARK = /^lamel:((grid|list|table):.{1,100}|parts|amounts):([\da-f]{12})$/;
/** More would make the workbook too large to read in again; they have an export of their own. */
const MAX_PARTS = 20_000;

export function ownRevision(item: string, { items }: Draft): string {
  return revisionOf(items.get(item)).slice(0, 12);
}

/** Numbers as numbers, so that a spreadsheet can reckon with them. A code that looks like one stays text. */
function withNumbers({ headings, cells }: Table, isText: (column: number) => boolean): OutputCell[][] {
  const typed = (cell: string, at: number): OutputCell =>
    isText(at) || THOUSANDS_OR_DECIMALS.test(cell) ? cell : (numberIn(cell) ?? cell);
  return [headings, ...cells.map((row) => row.map(typed))];
}

function rowsOf(key: string, { items, catalogue }: Draft): OutputCell[][] {
  const [item, name] = [items.get(key), nameIn(key)];
  if (!item) return [];
  if (isParts(item)) return partRows(item);
  if (isGrid(item)) {
    // With the widths along the top, whichever way its product reads it.
    const upright = usesOf(catalogue, name)[0]?.turned ? transpose(item) : item;
    return gridRows(
      upright,
      rulesUsing(catalogue, name).map((rule) => ({ ...rule, rows: '' })),
    );
  }
  if (isTable(item)) {
    const keys = sheetUses(catalogue).tables.get(name)?.keys || 1;
    return withNumbers(item, (at) => at < keys);
  }
  const table = listCells(isList(item) ? item.options : [], ['code', 'titel', 'meerprijs']);
  return withNumbers(table, (at) => /^(code|titel|groep|hex|omschrijving)$/.test(table.headings[at] ?? ''));
}

/** A sheet for the surcharges, for every grid, list and table and for the parts; or for the one item that is asked for. */
export function ownSheets(draft: Draft, only?: string): OutputSheet[] {
  const { grids, lists = {}, tables = {}, parts } = draft.catalogue;
  const sorted = (named: object): string[] =>
    Object.keys(named).sort((a, b) => a.localeCompare(b, 'nl', { numeric: true }));
  const all = [
    ...sorted(grids).map(gridItem),
    ...sorted(lists).map(listItem),
    ...sorted(tables).map(tableItem),
    ...(parts.length > 0 && parts.length <= MAX_PARTS ? [PARTS_ITEM] : []),
  ];
  const keys = only ? [required(all.find((key) => key === only))] : all;
  const rows = only ? [] : surchargeRows(draft.catalogue);
  // Each of its rows says how it was, so the sheet has no revision.
  const over = [texts.surcharges.title, `lamel:amounts:${'0'.repeat(12)}`];
  const surcharges = rows.length > 1 ? [{ name: texts.surcharges.name, over, rows }] : [];
  if (keys.length + surcharges.length === 0) throw invalid('item', texts.nothingToExport);
  const sheets = keys.map((key) => {
    const basis = key === PARTS_ITEM ? false : usesOf(draft.catalogue, nameIn(key))[0]?.vat_included;
    const title = [titleOf(key, undefined), ...(basis === undefined ? [] : [texts.basis(basis)])].join(' · ');
    return {
      name: key === PARTS_ITEM ? texts.parts : gridTitle(nameIn(key)),
      over: [title, `lamel:${key}:${ownRevision(key, draft)}`],
      rows: rowsOf(key, draft),
    };
  });
  return [...sheets, ...surcharges];
}

/** Whether a sheet is cell for cell what an export would hold now. No reader then gets the chance to see a change. */
export function isUntouched({ own, rows }: Found, draft: Draft): boolean {
  const plain = (cell: OutputCell): Cell =>
    typeof cell === 'object' && cell && 'cents' in cell
      ? cell.cents / 100
      : typeof cell === 'number'
        ? cell
        : cleanText(`${cell ?? ''}`);
  const text = (all: Cell[][]): string =>
    JSON.stringify(
      all.filter((row) => !isBlank(row)).map((row) => row.slice(0, row.findLastIndex((cell) => cell !== '') + 1)),
    );
  return !!own && !!rows && text(rows.rows) === text(rowsOf(own.item, draft).map((row) => row.map(plain)));
}

/** A sheet that has our mark, read as what the mark says; or null. */
export function readOwnSheet(sheet: Sheet, file: string, id: string): Found | null {
  const at = sheet.rows.slice(0, 10).findIndex((row) => row.some((cell) => MARK.test(`${cell}`)));
  const [, item, named, revision = ''] = sheet.rows[at]?.flatMap((cell) => MARK.exec(`${cell}`) ?? []) ?? [];
  if (!item) return null;
  const kind = (named ?? item) as Found['kind'];
  const rows = { ...sheet, rows: sheet.rows.map((row, index) => (index <= at ? [] : row)) };
  const name = named ? gridTitle(nameIn(item)) : (sheet.name ?? item);
  const found: Found = {
    ...{ id, kind, name, slug: slugOf(name), own: { item, revision }, rows },
    ...{ places: [{ file, sheet: sheet.name, range: '' }], remarks: [], questions: [], doubts: [], faults: [] },
  };
  if (kind === 'parts') return { ...found, vatIncluded: false };
  if (kind !== 'grid') return { ...found, ...readRows(rows, kind) };
  try {
    const corner = `${rows.rows.find((row) => !isBlank(row))?.[0]}`;
    const { grid, statedUnit, statedVat, notes, unread } = traceGrid([rows], {
      headings: corner.startsWith('Maat') || undefined,
    });
    const vat = statedVat === null ? {} : { vat_included: statedVat };
    return { ...found, grid: { ...grid, ...vat }, unit: statedUnit ?? 'mm', doubts: [...notes, ...unread] };
  } catch (error) {
    if (!(error instanceof SheetError)) throw error;
    return { ...found, faults: error.faults };
  }
}
