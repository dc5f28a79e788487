import { enums, optional } from 'superstruct';
import { text, Upload } from './fields.ts';

/** The input of every spreadsheet import: the file, and the answers to what was ambiguous in it. */
export const sheetInput = {
  file: Upload,
  sheet: optional(text(100)),
  decimal: optional(enums([',', '.'])),
};

/** What a refused import answers with, beside its `message`. */
export interface ImportRefusal {
  faults: { place: string; message: string }[];
  /** Of all faults; only the first ones are listed. */
  count: number;
  /** The answer that would settle it. */
  ask?: 'sheet' | 'decimal';
  sheets?: string[];
}
