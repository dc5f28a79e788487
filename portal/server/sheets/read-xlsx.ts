import { zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { type Cell, cleanText, MAX_CELLS, MAX_COLUMNS, MAX_ROWS, refuseFile, type Sheet } from './sheet.ts';
import { FILE } from './texts.ts';
import { unzip } from './unzip.ts';

const WORKBOOK = 'xl/workbook.xml';
const FILLED_CELL = /<(?:\w{1,9}:)?c\s[^<>]{0,200}?\br=["']([A-Z]+)(\d+)["'][^<>]{0,200}(?<!\/)>/g;
const ROW = /<(?:\w{1,9}:)?row\s[^<>]{0,200}?\br=["']([^"'<>]{0,30})["']/g;
const UNCALCULATED =
  /<c( r="\w{1,12}")[^<>]{0,200}><f(?:\s[^<>]{0,200})?(?:\/>|>[^<]*<\/f>)(?:<v ?\/>|<v><\/v>)?<\/c>/g;
const HIDDEN_SHEET = /<(?:\w{1,9}:)?sheet\s[^<>]{0,400}state="(?:hidden|veryHidden)"[^<>]{0,400}\/>/g;
const LAST_EXCEL_ROW = 1_048_576;

/** The visible sheets of a workbook. */
export async function readXlsx(bytes: Uint8Array): Promise<Sheet[]> {
  const files = unzip(bytes, (name) => /^xl\/.*\.(xml|rels)$/.test(name) && !/^xl\/(theme|drawings|pivot)/.test(name));
  if (!files.has(WORKBOOK)) refuseFile(FILE.other);
  const checked: Record<string, Uint8Array> = {};
  let cells = 0;
  for (const [name, content] of files) {
    let xml = content.toString();
    if (name === WORKBOOK) xml = xml.replace(HIDDEN_SHEET, '');
    else if (xml.includes('sheetData')) {
      cells += extentOf(xml);
      if (cells > MAX_CELLS) refuseFile(FILE.tooManyCells);
      xml = keepErrors(xml);
    }
    checked[name] = Buffer.from(xml);
  }
  const sheets = await readXlsxFile(new Blob([zipSync(checked, { level: 0 })])).catch(() => refuseFile(FILE.damaged));
  return sheets.map(({ sheet, data }) => ({ name: sheet, rows: data.map((row) => row.map(toCell)) }));
}

/** The library fills the whole rectangle up to the furthest cell, so a tiny file could take gigabytes. */
function extentOf(xml: string): number {
  let rows = 0;
  let columns = 0;
  let lastRow = 0;
  for (const [, letters = '', row] of xml.matchAll(FILLED_CELL)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(
      columns,
      [...letters].reduce((column, letter) => column * 26 + letter.charCodeAt(0) - 64, 0),
    );
  }
  for (const [, row] of xml.matchAll(ROW)) lastRow = Math.max(lastRow, Number(row));
  if (rows > MAX_ROWS || columns > MAX_COLUMNS || !(lastRow <= LAST_EXCEL_ROW)) refuseFile(FILE.tooManyCells);
  return Math.max(rows * columns, lastRow);
}

/** The library reads `#REF!` and a formula without a result as empty, which in a grid would mean 'not makeable'. */
function keepErrors(xml: string): string {
  return xml
    .replace(UNCALCULATED, (cell, address: string) =>
      cell.includes(' t="str"') ? cell : `<c${address} t="str"><v>#FORMULE</v></c>`,
    )
    .replace(/(<(?:\w{1,9}:)?c\s[^<>]{0,200}?\bt=)["']e["']/g, '$1"str"');
}

function toCell(value: unknown): Cell {
  // Excel shows fifteen digits; what lies beyond is the noise of binary fractions.
  if (typeof value === 'number') return Number.isInteger(value) ? value : Number(value.toPrecision(15));
  if (value instanceof Date) return value.toJSON()?.replace('T', ' ').slice(0, 19).replace(' 00:00:00', '') ?? '#DATUM';
  return value === null ? '' : cleanText(String(value));
}
