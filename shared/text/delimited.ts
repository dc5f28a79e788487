import Papa from 'papaparse';
import { cleanText } from './clean.ts';

export interface DelimitedOptions {
  /** The text may be one column of a form, in which a space or a lone comma belongs to its cell. */
  maybeColumn?: boolean;
  /** Where it is known, as of cells that a spreadsheet copied. */
  separator?: string;
  /** Reading stops after this many. */
  maxRows?: number;
}

export interface Delimited {
  /** Cleaned cells. Empty rows are kept, so that an index is the row's number less one. */
  rows: string[][];
  /**
   * The first row, from 1, with a quotation mark that does not close in its row and would swallow others. It was read
   * as a character of its cell, which is right for cells that a spreadsheet copied, and a sign of damage in a file.
   */
  strayQuote?: number;
}

/** How far around a cell its row is looked at. */
const NEARBY = 2000;
/** Sizes and amounts with only spaces between them, as a PDF gives them. */
const SPACED = /^ *\d+( +(€ ?)?(\d[\d.]*(,(\d+|-))?\*?|[-–—x]))+ *$/;

/** CSV with any separator, or a table that was copied from a spreadsheet or a PDF. */
export function readDelimited(source: string, { maybeColumn, maxRows, ...given }: DelimitedOptions = {}): Delimited {
  // These lines are emptied, not removed, so that row numbers stay those of the file.
  let text = source.replace(/^\ufeff/, '').replace(/^```\w*$/gm, '');
  const stated = /^"?sep=(.)"?$/im.exec(text.slice(0, 20));
  if (stated) text = text.replace(stated[0], '');
  const separator = given.separator ?? stated?.[1] ?? guessSeparator(text, maybeColumn);
  if (separator === ' ')
    text = text.replace(/^ +/gm, '').replace(/ +/g, ' ').replace(/€ /g, '€').replace(/^.+$/gm, withWholeLabel);

  const parse = (csv: string): string[][] =>
    Papa.parse<string[]>(csv.replace(/\r\n?/g, '\n'), { delimiter: separator, newline: '\n', preview: maxRows }).data;
  const { csv, beforeStray } = withSoundQuotes(text, separator);
  // The apostrophe is how a writer, ours too, keeps text from becoming a formula.
  const rows = parse(csv).map((row) => row.map((cell) => cleanText(cell).replace(/^'(?='*[=+\-@])/, '')));
  if (beforeStray === undefined) return { rows };
  return { rows, strayQuote: parse(`${withSoundQuotes(beforeStray, separator).csv}x`).length };
}

/** Between spaces, the words before a line's numbers are one cell, and so is a line that has none at its end. */
function withWholeLabel(line: string): string {
  const words = line.trimEnd().split(' ');
  const start = words.findLastIndex((word) => !/^(€?\d|[-–—x]$|n\.?v\.?t)/i.test(word)) + 1;
  if (start < 2 || /^\d/.test(line) || line.includes('"')) return line;
  // `Rolluik 42` is a title.
  const end = words.length - start === 1 && !/^\S+ [\\/x] \S+ \S+$/.test(line) ? words.length : start;
  return [`"${words.slice(0, end).join(' ')}"`, ...words.slice(end)].join(' ');
}

/** A comma also stands in amounts and sentences, so it wins only where the others are rare. */
function guessSeparator(text: string, maybeColumn = false): string {
  const lines = text
    .slice(0, 100_000)
    .replace(/"[^"]*"/g, 'cell')
    .split(/[\r\n]+/)
    .filter((line) => line.trim() !== '')
    .slice(0, 200);
  const count = (has: (line: string) => boolean): number => lines.filter(has).length;
  const share = (separator: string): number => count((line) => line.includes(separator));
  const spaced = maybeColumn ? 0 : count((line) => SPACED.test(line));
  const commas = spaced > lines.length / 2 ? 0 : count((line) => line.split(',').length > (maybeColumn ? 2 : 1));
  const [best = ';'] = [...(maybeColumn ? '\t;|' : ';\t|')].sort((a, b) => share(b) - share(a));
  if (share(best) > 0 && share(best) >= commas * 0.6) return best;
  return commas > 0 ? ',' : spaced > 0 ? ' ' : best;
}

/**
 * Valid CSV of what people write: spaces around a quoted cell go, and a cell that only starts with a quotation mark,
 * such as `"Groot" raam`, is quoted as a whole.
 */
function withSoundQuotes(text: string, separator: string): { csv: string; beforeStray?: string } {
  const mark = `\\u${separator.charCodeAt(0).toString(16).padStart(4, '0')}`;
  const pad = separator === ' ' ? '' : ' {0,9}';
  const opening = new RegExp(`(?<=^|[${mark}\\r\\n])${pad}(?=")`, 'g');
  const closing = new RegExp(`${pad}(?=$|[${mark}\\r\\n])`, 'y');
  const plain = new RegExp(`[^${mark}\\r\\n]*`, 'y');
  let [csv, copied, scanned, before] = ['', 0, 0, ''];
  let beforeStray: string | undefined;
  for (let found = opening.exec(text); found; found = opening.exec(text)) {
    const start = found.index + found[0].length;
    const gap = (before + text.slice(scanned, start)).slice(-NEARBY);
    before = gap.slice(Math.max(gap.lastIndexOf('\n'), gap.lastIndexOf('\r')) + 1);
    const closed = closedAt(text, start);
    closing.lastIndex = closed;
    plain.lastIndex = start;
    const end = closed > 0 && closing.test(text) ? closing.lastIndex : start;
    let [taken, cell] = [text.slice(start, end), end > start ? text.slice(start, closed) : ''];
    if (!cell || swallowsRows(before, cell, text.slice(end, end + NEARBY), separator)) {
      taken = plain.exec(text)?.[0] ?? '';
      if (cell || !taken.includes('"', 1)) beforeStray ??= text.slice(0, start);
      cell = `"${taken.replaceAll('"', '""')}"`;
    }
    scanned = start + taken.length;
    opening.lastIndex = scanned;
    if (cell === taken && start === found.index) continue;
    csv += text.slice(copied, found.index) + cell;
    copied = scanned;
  }
  return { csv: csv + text.slice(copied), beforeStray };
}

/** The place after the quotation mark that closes the one at `start`; 0 if none does. */
function closedAt(text: string, start: number): number {
  let at = text.indexOf('"', start + 1);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at + 1;
}

/** A name that starts with `"` and a later one that ends in an inch mark look like one cell, with a row's separators. */
function swallowsRows(before: string, cell: string, rest: string, separator: string): boolean {
  if (!/[\r\n]/.test(cell) || !cell.includes(separator)) return false;
  if (before.split(separator, cell.length + 1).length > cell.length) return false;
  const [, after = '', lineEnd] = /^([^\r\n]*)(\r\n)?/.exec(rest.replace(/(?<![\w ])"[^"]*(?:""[^"]*)*"/g, '')) ?? [];
  // Excel ends a row otherwise than a line inside a cell.
  if (lineEnd && !cell.includes('\r')) return false;
  const around = before + after;
  // In a sentence a space follows, where the row's own separators have none.
  const inside = around.includes(`${separator} `) ? cell : cell.replaceAll(`${separator} `, '');
  const [outer = 0, inner = 0] = [around, inside].map((part) => part.split(separator).length - 1);
  // A row may leave out an empty last cell.
  return outer > 0 && inner >= Math.max(Math.min(2, outer), outer - 1);
}
