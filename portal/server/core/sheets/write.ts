import writeXlsxFile, { type Cell as XlsxCell } from 'write-excel-file/node';
import { dayOf, formatDate } from '../../../../shared/text/dates.ts';

/** Text, a number, an amount, or a date (a moment or a `YYYY-MM-DD` day). */
export type OutputCell = string | number | { cents: number } | { date: string | Date } | null | undefined;

export type SheetFormat = 'xlsx' | 'csv';

const MAX_CELL_LENGTH = 32_767;

/** A table whose first row holds the headings. Prefer XLSX: Excel drops a CSV's leading zeros. */
export async function writeSheet(rows: OutputCell[][], format: SheetFormat, name = 'Blad1'): Promise<Buffer> {
  if (format === 'csv') return Buffer.from(`\ufeff${rows.map((row) => `${row.map(csvCell).join(';')}\r\n`).join('')}`);
  const data = rows.map((row, index) => row.map((cell) => xlsxCell(cell, index === 0)));
  const columns = (rows[0] ?? []).map((_, column) => {
    const lengths = rows.slice(0, 200).map((row) => csvCell(row[column]).length + 4);
    return { width: Math.min(60, Math.max(10, ...lengths)) };
  });
  const sheet = name.replace(/[[\]:*?/\\']/g, ' ').slice(0, 31);
  return writeXlsxFile(data, { sheet, columns, stickyRowsCount: 1 }).toBuffer();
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
