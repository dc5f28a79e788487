import { zipSync } from 'fflate';
import readXlsxFile from 'read-excel-file/universal';
import { type Cell, cellKey, cleanText, MAX_CELLS, MAX_COLUMNS, MAX_ROWS, refuseFile, type Sheet } from './sheet.ts';
import { FILE } from './texts.ts';
import { unzip } from './unzip.ts';
import { numberFormats } from './xlsx-formats.ts';
import { applyFormats, hiddenLines, mergedCells } from './xlsx-look.ts';
import { attribute, columnNumber, tagPattern, tagsIn } from './xlsx-xml.ts';

const WORKBOOK = 'xl/workbook.xml';
const FILLED_CELL = /<(?:\w{1,9}:)?c\s[^<>]{0,200}?\br=["']([A-Z]+)(\d+)["'][^<>]{0,200}(?<!\/)>/g;
const ROW = /<(?:\w{1,9}:)?row\s[^<>]{0,200}?\br=["']([^"'<>]{0,30})["']/g;
const UNCALCULATED =
  /<c( r="\w{1,12}")[^<>]{0,200}>\s*<f(?:\s[^<>]{0,200})?(?:\/>|>[^<]*<\/f>)\s*(?:(?:<v ?\/>|<v><\/v>)\s*)?<\/c>/g;
const RAISED = /(<vertAlign val="superscript" ?\/>(?:<[^<>]{0,200}\/>){0,12}<\/rPr><t[^<>]{0,40}>)([^<&]{1,20})/g;
const LAST_EXCEL_ROW = 1_048_576;

/** The visible sheets of a workbook. The library gives the values; how they are shown is read here. */
export async function readXlsx(bytes: Uint8Array): Promise<Sheet[]> {
  const files = unzip(bytes, (name) => /^xl\/.*\.(xml|rels)$/.test(name) && !/^xl\/(theme|drawings|pivot)/.test(name));
  if (!files.has(WORKBOOK)) refuseFile(FILE.other);
  const textOf = (name = ''): string => files.get(name)?.toString() ?? '';
  const { workbook, paths } = visibleSheets(textOf(WORKBOOK), textOf('xl/_rels/workbook.xml.rels'));
  const checked: Record<string, Uint8Array> = {};
  let cells = 0;
  for (const name of files.keys()) {
    let xml = name === WORKBOOK ? workbook : keepFootnotes(textOf(name));
    if (xml.includes('sheetData')) {
      cells += extentOf(xml);
      if (cells > MAX_CELLS) refuseFile(FILE.tooManyCells);
      xml = keepErrors(xml);
    }
    checked[name] = Buffer.from(xml);
  }
  const sheets = await readXlsxFile(new Blob([zipSync(checked, { level: 0 })])).catch(() => refuseFile(FILE.damaged));
  const formats = numberFormats(textOf('xl/styles.xml'));
  return sheets.map(({ sheet, data }, index): Sheet => {
    if (!data) refuseFile(FILE.damaged);
    const xml = textOf(paths[index]);
    const rows = data.map((row) => row.map(toCell));
    const disguised = applyFormats(xml, rows, formats);
    data.forEach((values, row) => {
      values.forEach((value, column) => {
        if (value instanceof Date) disguised.set(cellKey(row + 1, column + 1), 'date');
      });
    });
    return { name: sheet, rows, look: { disguised, merged: mergedCells(xml, rows), ...hiddenLines(xml) } };
  });
}

/** Takes hidden sheets and charts out of the list of tabs, and gives the files of the others in their order. */
function visibleSheets(tabs: string, relations: string): { workbook: string; paths: string[] } {
  const targets = new Map(
    tagsIn(relations, 'Relationship')
      .filter((tag) => attribute(tag, 'Type').endsWith('/worksheet'))
      .map((tag) => [attribute(tag, 'Id'), attribute(tag, 'Target').replace(/^(\/xl\/)?/, 'xl/')]),
  );
  const paths = new Set<string>();
  const workbook = tabs.replace(/><\/(?:\w{1,9}:)?sheet>/g, '/>').replace(tagPattern('sheet'), (tag) => {
    const path = targets.get(attribute(tag, 'id'));
    if (!path || paths.has(path) || /hidden/i.test(attribute(tag, 'state'))) return '';
    paths.add(path);
    return tag;
  });
  return { workbook, paths: [...paths] };
}

/** Without its formatting, 412 with a raised 1 would be 4121. */
function keepFootnotes(xml: string): string {
  const raised = (text: string): string => text.replace(/\d/g, (digit) => '⁰¹²³⁴⁵⁶⁷⁸⁹'.charAt(Number(digit)));
  return xml.replace(RAISED, (_, tags: string, text: string) => tags + raised(text));
}

/** The library fills the whole rectangle up to the furthest cell, so a tiny file could take gigabytes. */
function extentOf(xml: string): number {
  let rows = 0;
  let columns = 0;
  let lastRow = 0;
  for (const [, letters = '', row] of xml.matchAll(FILLED_CELL)) {
    rows = Math.max(rows, Number(row));
    columns = Math.max(columns, columnNumber(letters));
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
