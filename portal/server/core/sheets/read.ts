import { readDelimited } from '../../../../shared/text/delimited.ts';
import { decodeText } from './decode.ts';
import { readXlsx } from './read-xlsx.ts';
import {
  type Cell,
  isBlank,
  MAX_CELLS,
  MAX_COLUMNS,
  MAX_FILE_BYTES,
  MAX_ROWS,
  refuseFile,
  type Sheet,
  SheetError,
} from './sheet.ts';
import { FILE } from './texts.ts';
import { isZip } from './unzip.ts';

/**
 * The sheets of an upload, of a file's bytes or of pasted text. The content says what it is, not the name.
 * Throws a `SheetError` that says what to do.
 */
export async function readSheets(
  source: Blob | Uint8Array | string,
  { maxBytes = MAX_FILE_BYTES } = {},
): Promise<Sheet[]> {
  if ((source instanceof Blob ? source.size : source.length) > maxBytes) refuseFile(FILE.tooLarge(maxBytes));
  const content = source instanceof Blob ? new Uint8Array(await source.arrayBuffer()) : source;
  const sheets =
    typeof content !== 'string' && isZip(content)
      ? await readXlsx(content)
      : [{ name: null, rows: rowsOf(typeof content === 'string' ? content : textOf(content)) }];
  const filled = sheets.filter((sheet) => !sheet.rows.every(isBlank));
  return filled.length > 0 ? filled : refuseFile(FILE.empty);
}

function rowsOf(text: string): Cell[][] {
  // The last line end starts an empty row.
  const { rows, strayQuote } = readDelimited(text, { maxRows: MAX_ROWS + 2 });
  if (strayQuote) throw new SheetError([{ row: strayQuote, cause: FILE.openQuote }]);
  const cells = rows.reduce((sum, row) => sum + row.length, 0);
  const used = rows.map((row) => (row.at(-1) ? row : row.slice(0, row.findLastIndex((cell) => cell !== '') + 1)));
  if (rows.length > MAX_ROWS + 1 || cells > MAX_CELLS || used.some((row) => row.length > MAX_COLUMNS)) {
    refuseFile(FILE.tooManyCells);
  }
  return used;
}

function textOf(bytes: Uint8Array): string {
  const head = Buffer.from(bytes.subarray(0, 1024)).toString('latin1');
  if (head.startsWith('\xd0\xcf\x11\xe0')) refuseFile(FILE.xls);
  if (head.includes('%PDF-')) refuseFile(FILE.pdf);
  const text = decodeText(bytes);
  const start = text.slice(0, 1024);
  const controls = start.match(/[^\P{Cc}\t\r\n]/gu)?.length ?? 0;
  if (controls > 3 || /^\s*(<(\?xml|!doctype|html|table)|\{\\rtf)/i.test(start)) refuseFile(FILE.other);
  return text;
}

/** The sheet that was asked for, or else the only one that fits. When none fits, the first, to report its faults. */
export function pickSheet(sheets: Sheet[], fits: (sheet: Sheet) => boolean, name?: string): Sheet {
  if (name) return sheets.find((sheet) => sheet.name === name) ?? refuseFile(FILE.noSuchSheet(name));
  const fitting = sheets.length > 1 ? sheets.filter(fits) : sheets;
  if (fitting.length > 1) {
    const names = fitting.map((sheet) => sheet.name ?? '');
    throw new SheetError([{ cause: FILE.whichSheet(names), ask: 'sheet', sheets: names }]);
  }
  return fitting[0] ?? sheets[0] ?? refuseFile(FILE.empty);
}
