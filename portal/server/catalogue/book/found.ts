import type { Table } from '../../../../shared/engine/link/cells.ts';
import type { DecimalMark } from '../../../../shared/pricing/amount-input.ts';
import type { Grid, OptionList, SizeUnit } from '../../../../shared/pricing/catalogue.ts';
import type { Cause } from '../../../../shared/text/cause.ts';
import type { Sheet, SheetFault } from '../../core/sheets/sheet.ts';
import type { OpenSheet } from '../open-sheet.ts';

/** Only our own export has `amounts`. */
export type Kind = 'grid' | 'list' | 'table' | 'parts' | 'cases' | 'amounts';

/** What can be said of one table. A question's `ask` is the key that answers it. */
export interface Answers {
  kind?: Kind | 'skip';
  name?: string;
  unit?: SizeUnit;
  vatIncluded?: boolean;
  decimal?: DecimalMark;
  /** The widths run down the side. */
  turned?: boolean;
  /** It is more of the grid that the question names. */
  continues?: boolean;
}

/** Unit, VAT, decimal mark and direction hold for each table that does not state its own. */
export interface BookAnswers extends Pick<Answers, 'unit' | 'vatIncluded' | 'decimal' | 'turned'> {
  /** By the `id` of what was found. */
  found?: Record<string, Answers>;
}

export interface Question {
  ask: keyof Answers;
  cause: Cause;
  /** What `kind` can be. */
  kinds?: (Kind | 'skip')[];
}

export interface Place {
  file: string;
  sheet: string | null;
  /** As `A1:D5`. */
  range: string;
}

export interface Found {
  /** The same at each reading of the same files. */
  id: string;
  kind: Kind;
  /** From the sheet, the title and what tells it from its neighbours; unique in the book. */
  name: string;
  /** The name as the catalogue can store it; unique too. */
  slug: string;
  /** More than one for a grid in several blocks. */
  places: Place[];
  /** Its titles and footnotes, which may hold limits and surcharges. */
  remarks: string[];
  /** It is read one way meanwhile, for a preview, and should not be stored until these are answered. */
  questions: Question[];
  /** What was read in a way that is worth a look, or was not read. */
  doubts: SheetFault[];
  /** With any of these it has no content. */
  faults: SheetFault[];
  grid?: Grid;
  /** Of a grid: the unit in which its sizes were read. */
  unit?: SizeUnit;
  /** Of a grid whose axes have no names: as it was answered. */
  turned?: boolean;
  list?: OptionList;
  table?: Table;
  /** Of a list or table: where its rows and columns stand. */
  cells?: OpenSheet;
  /** Of all but a grid, which says it itself. */
  vatIncluded?: boolean;
  /** Of a sheet that we exported: the draft's item, and how that was then. */
  own?: { item: string; revision: string };
  /** Of all but a grid: its sheet with nothing else on it. Parts and cases are read from this, against a catalogue. */
  rows?: Sheet;
}

export type FileFault = SheetFault & { file: string };

export interface Book {
  found: Found[];
  /** Files that could not be read. */
  faults: FileFault[];
  /** Hidden sheets, sheets that hold no table, and numbers outside any. */
  unread: FileFault[];
}
