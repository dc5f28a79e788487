import { MAX_TABLE_CELLS, MAX_TABLE_COLUMNS, MAX_TABLE_ROWS } from '../../engine/limits.ts';
import { type Cause, quoted } from '../../text/cause.ts';

const cause = (en: string, nl: string): Cause => ({ en, nl });

export const CELL = {
  required: (name: string): Cause => cause(`${quoted(name)} is empty`, `${quoted(name)} is niet ingevuld.`),
  yesOrNo: (cell: unknown): Cause => cause(`${quoted(cell)} is not ja or nee`, `${quoted(cell)} is geen ja of nee.`),
  percentage: (cell: unknown): Cause =>
    cause(
      `${quoted(cell)} is no amount; empty it, and give the product a percent rule for this option`,
      `${quoted(cell)} is geen bedrag. Maak de cel leeg, en geef het product een prijsregel Percentage voor deze optie.`,
    ),
  codeTwice: (code: string): Cause =>
    cause(`the code ${quoted(code)} is used twice`, `De code ${quoted(code)} staat er twee keer in.`),
  headingTwice: (name: string): Cause =>
    cause(`the column ${quoted(name)} appears twice`, `De kolom ${quoted(name)} staat er twee keer in.`),
  headings: cause(
    'a table has a heading over each of its columns, and at least two columns',
    'Een tabel heeft ten minste twee kolommen, met elk een kop.',
  ),
  tableTooLarge: cause(
    `a table has at most ${MAX_TABLE_ROWS} rows, ${MAX_TABLE_COLUMNS} columns and ${MAX_TABLE_CELLS} cells`,
    `Een tabel heeft ten hoogste ${MAX_TABLE_ROWS} rijen, ${MAX_TABLE_COLUMNS} kolommen en ${MAX_TABLE_CELLS} cellen.`,
  ),
};
