import { array, boolean, enums, type Infer, nullable, object, optional, record, string } from 'superstruct';
import type { Table } from '../../engine/link/cells.ts';
import type { Grid } from '../../pricing/catalogue.ts';
import { endpoint } from '../endpoint.ts';
import { Download, fromJsonText, list, opaque, text, Upload } from '../fields.ts';
import { admin, Revision, ROOT, upload } from './common.ts';
import { GridUse } from './draft.ts';

export const MAX_BOOK_FILES = 100;
export const MAX_BOOK_MEGABYTES = 25;

const Kind = enums(['grid', 'list', 'table', 'parts', 'amounts', 'cases']);
export type BookKind = Infer<typeof Kind>;

/** What is asked once for a whole book. An entry's own answer goes first. */
const shared = {
  unit: optional(enums(['mm', 'cm'])),
  vatIncluded: optional(boolean()),
  decimal: optional(enums([',', '.'])),
  /** The widths run down the side, where the axes have no names. */
  turned: optional(boolean()),
  /** Rows that the file lacks leave the list or table. */
  drop: optional(boolean()),
  /** An exported sheet replaces what was changed after the export. */
  overwrite: optional(boolean()),
};
export const SHARED_ASKS = Object.keys(shared) as (keyof typeof shared)[];

const EntryAnswers = object({
  ...shared,
  kind: optional(enums(['grid', 'list', 'table', 'parts', 'cases'])),
  skip: optional(boolean()),
  name: optional(text(90)),
  /** The name of what it replaces; empty for a new one. */
  into: optional(text(100)),
  continues: optional(boolean()),
});
export type EntryAnswers = Infer<typeof EntryAnswers>;
export type Ask = Exclude<keyof EntryAnswers, 'skip'>;

const Answers = object({
  ...shared,
  /** The item that a file is meant for, if it holds one thing of that kind. */
  item: optional(text(120)),
  /** The VAT basis that new grids are brought to. */
  basis: optional(boolean()),
  found: optional(record(string(), EntryAnswers)),
});
export type ImportAnswers = Infer<typeof Answers>;

const Fault = object({ place: string(), message: string() });

const Entry = object({
  id: string(),
  kind: Kind,
  name: string(),
  /** Its file, sheet and cells. */
  place: string(),
  /** The draft's item that it becomes. */
  item: nullable(string()),
  /** The name of what it replaces. */
  into: nullable(string()),
  state: enums(['new', 'changed', 'same', 'skipped']),
  summary: array(string()),
  /** A few words each. */
  warnings: array(string()),
  /** What was read in a way that is worth a look, and the titles and footnotes around it. */
  notes: array(string()),
  remarks: array(string()),
  questions: array(object({ ask: opaque<Ask>(), text: string(), kinds: optional(array(string())) })),
  /** How it was read, as far as an answer can change that. */
  settings: EntryAnswers,
  faults: array(Fault),
  grid: optional(object({ now: opaque<Grid>(), before: nullable(opaque<Grid>()), use: optional(GridUse) })),
  /** The first rows. */
  rows: optional(opaque<Table>()),
});
export type BookEntry = Infer<typeof Entry>;

const Preview = object({
  /** Of what it would replace, and by what. */
  revision: string(),
  entries: array(Entry),
  /** Files that could not be read. */
  faults: array(Fault),
  unread: array(string()),
  /** The names of what the draft has, by kind. */
  existing: object({ grid: array(string()), list: array(string()), table: array(string()) }),
});
export type BookPreview = Infer<typeof Preview>;

export const importBook = endpoint({
  ...upload,
  path: `${ROOT}/book`,
  summary:
    'Previews the grids, lists and tables in workbooks; with the revision of that preview, puts all in the draft',
  input: object({
    files: list(Upload, MAX_BOOK_FILES),
    answers: optional(fromJsonText(Answers)),
    revision: optional(Revision),
  }),
  output: Preview,
});

export const exportBook = endpoint({
  ...admin,
  method: 'GET',
  path: `${ROOT}/book`,
  summary: "The draft's prices, or one list or table, as a workbook that can be read in again",
  slow: true,
  input: object({ item: optional(text(120)) }),
  output: Download,
});
