import { findName, numberIn, type Table, THOUSANDS_OR_DECIMALS, tokenOf } from '../../engine/link/cells.ts';
import type { StepOption } from '../../engine/product.ts';
import { LIST_COLUMNS } from '../check-sheets.ts';
import { type Edited, editedOptions } from './edit.ts';
import { listCells, listColumns } from './list.ts';

export interface Merged {
  table: Table;
  /** Per row, the given row that it came from; -1 for one that stayed. */
  from: number[];
  added: number;
  changed: number;
  /** The old rows that were not given. */
  missing: string[][];
}

/** A workbook gives `12,50` back as `12,5`. */
function isSame(old: string, cell: string): boolean {
  const number = THOUSANDS_OR_DECIMALS.test(old) || THOUSANDS_OR_DECIMALS.test(cell) ? undefined : numberIn(old);
  return old === cell || (number !== undefined && number === numberIn(cell));
}

/**
 * Lays rows over those with the same `keys`, which are headings of `old`. Columns that are not given stay. Rows that
 * are not given stay too, unless `drop`; then the order is the given one.
 */
export function mergeRows(old: Table, given: Table, keys: string[], drop = false): Merged {
  const places = given.headings.map((heading) => findName(old.headings, heading));
  const more = [...places.keys()].filter((at) => places[at] === -1 || places.indexOf(places[at] ?? -1) < at);
  const headings = [...old.headings, ...more.map((at) => given.headings[at] ?? '')];
  const sources = [...old.headings.map((_, at) => places.indexOf(at)), ...more];
  const keyAt = keys.map((key) => old.headings.indexOf(key));

  const exact = (cells: string[]): string => cells.join('\n');
  const loose = (cells: string[]): string => cells.map((cell) => tokenOf(cell.replace(/\s+/g, ' '))).join('\n');
  const matches = given.cells.map(() => -1);
  const free = new Set(old.cells.keys());
  for (const keyOf of [exact, loose]) {
    const byKey = new Map<string, number[]>();
    for (const at of free) {
      const key = keyOf(keyAt.map((column) => old.cells[at]?.[column] ?? ''));
      byKey.get(key)?.push(at) ?? byKey.set(key, [at]);
    }
    for (const [at, row] of given.cells.entries()) {
      if (matches[at] !== -1) continue;
      matches[at] = byKey.get(keyOf(keyAt.map((column) => row[sources[column] ?? -1] ?? '')))?.shift() ?? -1;
      free.delete(matches[at] ?? -1);
    }
  }

  let changed = 0;
  const rows = given.cells.map((row, at) => {
    const before = old.cells[matches[at] ?? -1];
    const cells = sources.map((source, column) => {
      const [was = '', cell = was] = [before?.[column], row[source]];
      return before && (keyAt.includes(column) || isSame(was, cell)) ? was : cell;
    });
    if (before && cells.some((cell, column) => cell !== (before[column] ?? ''))) changed++;
    return cells;
  });
  const givenAt = new Map(matches.map((match, at) => [match, at]));
  const added = [...matches.keys()].filter((at) => matches[at] === -1);
  const from = drop ? [...rows.keys()] : [...old.cells.map((_, at) => givenAt.get(at) ?? -1), ...added];
  return {
    table: { headings, cells: from.map((at, row) => rows[at] ?? headings.map((_, to) => old.cells[row]?.[to] ?? '')) },
    from,
    added: added.length,
    changed,
    missing: [...free].map((at) => old.cells[at] ?? []),
  };
}

const OWN: string[] = Object.values(LIST_COLUMNS);

/** A row of headings as a list has them, if it names a code or a title: `Artikelnr`, `Naam` and `Toeslag` will do. */
export function listHeadings(row: string[]): string[] | null {
  const named = Object.entries(listColumns(row));
  if (named.every(([name]) => name === LIST_COLUMNS.price)) return null;
  return row.map((cell, at) => named.find(([, place]) => place === at)?.[0] ?? OWN[findName(OWN, cell)] ?? cell);
}

/** Options with rows laid over them by code, or else by name. A fault's place is that in `given`. */
export function mergeOptions(
  options: StepOption[],
  given: Table,
  drop = false,
): Omit<Merged, 'table' | 'from'> & Edited<StepOption[]> {
  const { code, title } = LIST_COLUMNS;
  const old = listCells(options, [code, title, ...given.headings.filter((heading) => OWN.includes(heading))]);
  const { table, from, ...counts } = mergeRows(old, given, [given.headings.includes(code) ? code : title], drop);
  const edited = editedOptions(options, table);
  if (!edited.faults) return { ...counts, ...edited };
  const faults = edited.faults.map(({ row, column, cause }) => ({
    row: from[row] ?? -1,
    column: findName(given.headings, table.headings[column] ?? ''),
    cause,
  }));
  return { ...counts, faults };
}
