import writeXlsxFile, { type Cell as XlsxCell } from 'write-excel-file/node';
import { dayOf, formatDate } from '../../../../shared/text/dates.ts';

/** Text, a number, an amount, or a date (a moment or a `YYYY-MM-DD` day). */
export type OutputCell = string | number | { cents: number } | { date: string | Date } | null | undefined;

export type SheetFormat = 'xlsx' | 'csv';

const MAX_CELL_LENGTH = 32_767;

/** A table whose first row holds the headings. Prefer XLSX: Excel drops a CSV's leading zeros. */
export async function writeSheet(rows: OutputCell[][], format: SheetFormat, name = 'Blad1'): Promise<Buffer> {
  if (format === 'csv') return Buffer.from(`\ufeff${rows.map((row) => `${row.map(csvCell).join(';')}\r\n`).join('')}`);
  return writeWorkbook([{ name, rows }]);
}

export interface OutputSheet {
  name: string;
  /** The first holds the headings. */
  rows: OutputCell[][];
  /** Lines of text over the headings: a title, and then small print. */
  over?: string[];
}

export function writeWorkbook(sheets: OutputSheet[]): Promise<Buffer> {
  const taken = new Set<string>();
  const written = sheets.map(({ name, rows, over = [] }) => {
    const plain = name.replace(/[[\]:*?/\\']/g, ' ');
    let sheet = plain.slice(0, 31);
    for (let number = 2; taken.has(sheet.toLowerCase()); number++) sheet = `${plain.slice(0, 25)} (${number})`;
    taken.add(sheet.toLowerCase());
    const lines = over.map((line, at): XlsxCell[] => [
      {
        type: String,
        value: printable(line),
        ...(at === 0 ? { fontWeight: 'bold' } : { textColor: '#808080', fontSize: 8 }),
      },
    ]);
    const columns = (rows[0] ?? []).map((_, column) => {
      const lengths = rows.slice(0, 200).map((row) => csvCell(row[column]).length + 4);
      return { width: Math.min(60, Math.max(10, ...lengths)) };
    });
    const data = [...lines, ...rows.map((row, index) => row.map((cell) => xlsxCell(cell, index === 0)))];
    return { data, sheet, columns, stickyRowsCount: over.length + 1 };
  });
  return writeXlsxFile(written).toBuffer();
}

function printable(text: string): string {
  return text.replace(/[^\P{Cc}\n\t]|[\p{Cs}\ufffe\uffff]/gu, '').slice(0, MAX_CELL_LENGTH);
}

function csvCell(cell: OutputCell): string {
  if (cell === null || cell === undefined) return '';
  if (typeof cell === 'number') return String(cell).replace('.', ',');
  if (typeof cell === 'object') {
    return 'cents' in cell ? (cell.cents / 100).toFixed(2).replace('.', ',') : formatDate(cell.date);
  }
  const text = printable(cell);
  const safe = /^\s*'*[=+\-@]/.test(text) ? `'${text.trimStart()}` : text;
  // Commas and tabs are quoted too: an Excel in another language splits on them, and the rest could be a formula.
  return /[";,\t\n|]/.test(safe) ? `"${safe.replaceAll('"', '""')}"` : safe;
}

function xlsxCell(cell: OutputCell, heading: boolean): XlsxCell {
  if (cell === null || cell === undefined || cell === '') return null;
  const style = heading ? ({ fontWeight: 'bold' } as const) : {};
  if (typeof cell === 'string') return { type: String, value: printable(cell), format: '@', ...style };
  if (typeof cell === 'number') return { type: Number, value: cell, ...style };
  if ('cents' in cell) return { type: Number, value: cell.cents / 100, format: '#,##0.00' };
  return { type: Date, value: new Date(dayOf(cell.date)), format: 'dd-mm-yyyy' };
}
