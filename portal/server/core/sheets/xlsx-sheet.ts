import type { Readable } from 'node:stream';
import { type Cell, cellKey, cleanText, type Look, MAX_CELLS, MAX_COLUMNS, MAX_ROWS, refuseFile } from './sheet.ts';
import { FILE } from './texts.ts';
import { dateText, type NumberFormat } from './xlsx-formats.ts';
import { type Attributes, isOn, textGatherer, visit } from './xlsx-xml.ts';

/** What the sheets of a workbook share. */
export interface Workbook {
  strings: string[];
  formatOf(style: number): NumberFormat | undefined;
  hiddenSheets: string[];
  /** Those of the sheets that were read so far. */
  cells: number;
}

/** From 1: `AA7` is in column 27. */
function columnOf(address: string): number {
  let column = 0;
  for (let at = 0; address.charCodeAt(at) >= 65; at++) column = column * 26 + (address.charCodeAt(at) & 31);
  return column;
}

/** A worksheet's cells as a rectangle, and how they are shown. */
export async function readWorksheet(part: Readable, book: Workbook): Promise<{ rows: Cell[][]; look: Look }> {
  const look: Look = {
    merged: new Map(),
    disguised: new Map(),
    hiddenRows: new Set(),
    hiddenColumns: new Set(),
    hiddenSheets: book.hiddenSheets,
  };
  const filled: Cell[][] = [];
  const ranges: string[] = [];
  const inline = textGatherer();
  let [row, column, width] = [0, 0, 0];
  let [cell, value, formula]: [Attributes, string, boolean] = [{}, '', false];

  function content(): Cell {
    const { t: type = 'n', s: style = 0 } = cell;
    if (type === 'inlineStr') return cleanText(inline.take() || value);
    // An empty cell would mean 'cannot be made' in a grid.
    if (value === '') return formula && type !== 'str' ? '#FORMULE' : '';
    if (type === 's') return book.strings[Number(value)] ?? refuseFile(FILE.damaged);
    if (type === 'b') return String(isOn(value));
    if (type === 'd' && /^\d{4}-/.test(value)) {
      look.disguised.set(cellKey(row, column), 'date');
      return dateText(new Date(value.replace(/T[\d:.]+$/, '$&Z')));
    }
    if (type !== 'n') return cleanText(value);
    const exact = Number(value);
    if (!Number.isFinite(exact)) return cleanText(value);
    // Excel shows fifteen digits; what lies beyond is the noise of binary fractions.
    const number = Number.isInteger(exact) ? exact : Number(exact.toPrecision(15));
    const { text, disguise } = book.formatOf(Number(style))?.(number) ?? {};
    if (disguise) look.disguised.set(cellKey(row, column), disguise);
    return text ?? number;
  }

  function keep(found: Cell): void {
    if (found === '') return;
    width = Math.max(width, column);
    const cells = book.cells + Math.max(row, filled.length) * width;
    if (row > MAX_ROWS || column > MAX_COLUMNS || cells > MAX_CELLS) refuseFile(FILE.tooManyCells);
    if (!(row >= 1 && column >= 1)) refuseFile(FILE.damaged);
    const line = filled[row - 1] ?? [];
    filled[row - 1] = line;
    line[column - 1] = found;
  }

  await visit(part, {
    open(name, attributes): void {
      if (name === 'c') {
        [cell, value, formula] = [attributes, '', false];
        column = cell.r ? columnOf(cell.r) : column + 1;
      } else if (name === 'row') {
        [row, column] = [Number(attributes.r ?? row + 1), 0];
        if (isOn(attributes.hidden) && row <= MAX_ROWS) look.hiddenRows.add(row);
      } else if (name === 'f') formula = true;
      else if (name === 'mergeCell') ranges.push(attributes.ref ?? '');
      else if (name === 'col' && isOn(attributes.hidden)) {
        const last = Math.min(Number(attributes.max), MAX_COLUMNS);
        // Ranges of columns rise and never overlap, so a repeated one ends at once.
        for (let at = last; at >= Math.max(1, Number(attributes.min)) && !look.hiddenColumns.has(at); at--) {
          look.hiddenColumns.add(at);
        }
      } else inline.open(name, attributes);
    },
    close(name, text): void {
      if (name === 'v') value = text;
      else if (name === 'c') keep(content());
      else inline.close(name, text);
    },
  });

  book.cells += filled.length * width;
  const rows = Array.from(filled, (line) => Array.from({ length: width }, (_, at) => line?.[at] ?? ''));
  merge(ranges, rows.length, width, look.merged);
  return { rows, look };
}

function merge(ranges: string[], height: number, width: number, merged: Look['merged']): void {
  let visited = 0;
  for (const range of ranges) {
    const [, from = '', top, to = '', bottom] = /^([A-Z]+)(\d+):([A-Z]+)(\d+)$/.exec(range) ?? [];
    const first = { row: Number(top), column: columnOf(from) };
    const right = Math.min(columnOf(to), width);
    for (let row = first.row; row <= Math.min(Number(bottom), height); row++) {
      visited += Math.max(1, right - first.column + 1);
      // Only ranges that overlap can come to this many.
      if (visited > MAX_CELLS) refuseFile(FILE.damaged);
      for (let column = first.column; column <= right; column++) merged.set(cellKey(row, column), first);
    }
  }
}
