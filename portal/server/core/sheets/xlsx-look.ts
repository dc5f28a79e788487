import { type Cell, cellKey, type Disguise, type Look, MAX_CELLS, MAX_COLUMNS, refuseFile } from './sheet.ts';
import { FILE } from './texts.ts';
import type { NumberFormat } from './xlsx-formats.ts';
import { attribute, columnNumber, tagsIn } from './xlsx-xml.ts';

const CELL = /<(?:\w{1,9}:)?c\s[^<>]{0,400}>/g;
const STYLE = /\ss=["'](\d+)/;
const ADDRESS = /\sr=["']([A-Z]+)(\d+)/;
const HIDDEN = /\shidden=["'](1|true)/;

/** Changes the numbers in `rows` whose format is part of their meaning: `00120`, `15%`, `150 cm`. */
export function applyFormats(xml: string, rows: Cell[][], formats: (NumberFormat | undefined)[]): Look['disguised'] {
  const disguised = new Map<number, Disguise>();
  for (const [tag] of formats.some(Boolean) ? xml.matchAll(CELL) : []) {
    const format = formats[Number(STYLE.exec(tag)?.[1] ?? 0)];
    if (!format) continue;
    const [, letters = '', row] = ADDRESS.exec(tag) ?? [];
    const column = columnNumber(letters);
    const cells = rows[Number(row) - 1];
    const value = cells?.[column - 1];
    if (!cells || typeof value !== 'number') continue;
    const { text, disguise } = format(value);
    if (text) cells[column - 1] = text;
    if (disguise) disguised.set(cellKey(Number(row), column), disguise);
  }
  return disguised;
}

export function mergedCells(xml: string, rows: Cell[][]): Look['merged'] {
  const merged: Look['merged'] = new Map();
  let visited = 0;
  for (const tag of tagsIn(xml, 'mergeCell')) {
    const [, from = '', top, to = '', bottom] = /^([A-Z]+)(\d+):([A-Z]+)(\d+)$/.exec(attribute(tag, 'ref')) ?? [];
    const first = { row: Number(top), column: columnNumber(from) };
    const width = Math.min(columnNumber(to), rows[first.row - 1]?.length ?? 0);
    for (let row = first.row; row <= Math.min(Number(bottom), rows.length); row++) {
      visited += Math.max(1, width - first.column + 1);
      // Only ranges that overlap can come to this many.
      if (visited > MAX_CELLS) refuseFile(FILE.damaged);
      for (let column = first.column; column <= width; column++) merged.set(cellKey(row, column), first);
    }
  }
  return merged;
}

export function hiddenLines(xml: string): Pick<Look, 'hiddenRows' | 'hiddenColumns'> {
  const hidden = (name: string): string[] =>
    HIDDEN.test(xml) ? tagsIn(xml, name).filter((tag) => HIDDEN.test(tag)) : [];
  const hiddenColumns = new Set<number>();
  for (const tag of hidden('col').slice(0, MAX_COLUMNS)) {
    const last = Math.min(Number(attribute(tag, 'max')), MAX_COLUMNS);
    for (let column = Math.max(1, Number(attribute(tag, 'min'))); column <= last; column++) hiddenColumns.add(column);
  }
  return { hiddenRows: new Set(hidden('row').map((tag) => Number(attribute(tag, 'r')))), hiddenColumns };
}
