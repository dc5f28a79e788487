import { array, enums, optional, string } from 'superstruct';
import { text, Upload } from './fields.ts';

export const MAX_SHEET_MEGABYTES = 10;
/** Room for the export of the longest list of parts. */
export const MAX_PARTS_MEGABYTES = 25;

/** The input of every spreadsheet import: the file, and the answers to what was ambiguous in it. */
export const sheetInput = {
  file: Upload,
  sheet: optional(text(100)),
  decimal: optional(enums([',', '.'])),
};

/** In the preview of every spreadsheet import: the columns, rows and sheets that were not read, or read though hidden. */
export const sheetOutput = { unread: array(string()) };
export type SheetPreview = { unread: string[] };

/** What a refused import answers with, beside its `message`. */
export interface ImportRefusal {
  faults: { place: string; message: string }[];
  /** Of all faults; only the first ones are listed. */
  count: number;
  /** The answer that would settle it. */
  ask?: 'sheet' | 'decimal';
  sheets?: string[];
}
