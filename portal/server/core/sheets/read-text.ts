import Papa from 'papaparse';
import { type Cell, cleanText, MAX_CELLS, MAX_COLUMNS, MAX_ROWS, refuseFile, SheetError } from './sheet.ts';
import { FILE } from './texts.ts';

/** Windows-1252 from 0x80 to 0x9f, which some releases of Node decode as Latin-1. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** UTF-8, UTF-16 with or without its mark, or else what Excel writes in Western Europe. */
export function decodeText(bytes: Uint8Array): string {
  const head = bytes.subarray(0, 400);
  const zeros = (side: number): number => head.filter((byte, index) => byte === 0 && index % 2 === side).length;
  if ((head[0] === 0xff && head[1] === 0xfe) || zeros(1) > head.length / 4) return decode('utf-16le', bytes);
  if ((head[0] === 0xfe && head[1] === 0xff) || zeros(0) > head.length / 4) return decode('utf-16be', bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    const latin = Buffer.from(bytes).toString('latin1').replace(/^ï»¿/, '');
    return latin.replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80));
  }
}

function decode(encoding: string, bytes: Uint8Array): string {
  return new TextDecoder(encoding).decode(bytes);
}

/** CSV with any separator, or a table pasted from a spreadsheet or a PDF. */
export function readDelimited(source: string): Cell[][] {
  // These lines are emptied, not removed, so that row numbers stay those of the file.
  let text = source
    .replace(/^\ufeff/, '')
    .replace(/\r\n?/g, '\n')
    .replace(/^```\w*$/gm, '');
  const stated = /^"?sep=(.)"?\n/i.exec(text);
  if (stated) text = text.slice(stated[0].length - 1);
  const delimiter = stated?.[1] ?? guessDelimiter(text);
  if (delimiter === ' ') text = text.replace(/^ +/gm, '').replace(/ +/g, ' ').replace(/€ /g, '€');
  // A space before an opening quote would make the quotes part of the cell.
  else
    text = text.replace(/(^|[;,\t|]) {0,9}("[^"]*(?:""[^"]*)*")/gm, (all, before, cell) =>
      before === delimiter ? before + cell : all,
    );

  const rows: Cell[][] = [];
  let cells = 0;
  Papa.parse<string[]>(text, {
    delimiter,
    newline: '\n',
    fastMode: false,
    step({ data, errors }): void {
      if (errors.length > 0) throw new SheetError([{ row: rows.length + 1, cause: FILE.openQuote }]);
      cells += data.length;
      const used = data.findLastIndex((cell) => cell !== '') + 1;
      if (rows.length > MAX_ROWS || used > MAX_COLUMNS || cells > MAX_CELLS) refuseFile(FILE.tooManyCells);
      // The apostrophe is how a writer, ours too, keeps text from becoming a formula.
      rows.push(data.slice(0, used).map((cell) => cleanText(cell).replace(/^'(?='*[=+\-@])/, '')));
    },
  });
  return rows;
}

/** A comma also stands in amounts and sentences, so it wins only where the others are rare. */
function guessDelimiter(text: string): string {
  const lines = text
    .slice(0, 100_000)
    .replace(/"[^"]*"/g, '')
    .split('\n')
    .filter((line) => line.trim() !== '')
    .slice(0, 200);
  const share = (delimiter: string): number => lines.filter((line) => line.includes(delimiter)).length;
  const spaced = lines.filter((line) => /^ *\d+( +(€ ?)?(\d[\d.]*(,(\d+|-))?\*?|[-–—x]))+ *$/.test(line)).length;
  const commas = spaced > lines.length / 2 ? 0 : share(',');
  const [best = ';'] = [';', '\t', '|'].sort((a, b) => share(b) - share(a));
  if (share(best) > 0 && share(best) >= commas * 0.6) return best;
  return commas > 0 ? ',' : spaced > 0 ? ' ' : ';';
}
