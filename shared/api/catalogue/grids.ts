import { array, boolean, enums, type Infer, nullable, object, optional, string } from 'superstruct';
import type { Grid } from '../../pricing/catalogue.ts';
import { endpoint } from '../endpoint.ts';
import { Download, Flag, list, opaque, Success } from '../fields.ts';
import { sheetInput, sheetOutput } from '../sheets.ts';
import { admin, Name, Revision, ROOT, Saved, upload } from './common.ts';
import { GridUse } from './draft.ts';

const GridDetails = object({
  grid: opaque<Grid>(),
  revision: string(),
  live: nullable(opaque<Grid>()),
  uses: array(GridUse),
});
export type GridDetails = Infer<typeof GridDetails>;

export const getDraftGrid = endpoint({
  ...admin,
  method: 'GET',
  path: `${ROOT}/grids/:name`,
  summary: 'A grid in the draft, with the live one',
  input: object({ name: Name }),
  output: GridDetails,
});

const SavedGrid = object({ name: Name, revision: Revision, grid: opaque<Grid>() });
export type SavedGrid = Infer<typeof SavedGrid>;

export const saveDraftGrid = endpoint({
  ...admin,
  method: 'PUT',
  path: `${ROOT}/grids/:name`,
  summary: 'Adds or replaces a grid in the draft',
  input: SavedGrid,
  output: Saved,
});

export const MAX_GRIDS_AT_ONCE = 100;

export const saveDraftGrids = endpoint({
  ...admin,
  method: 'PUT',
  path: `${ROOT}/grids`,
  summary: 'Replaces several grids in the draft: all of them, or none',
  slow: true,
  input: object({ grids: list(SavedGrid, MAX_GRIDS_AT_ONCE) }),
  output: Success,
});

export const exportDraftGrid = endpoint({
  ...admin,
  method: 'GET',
  path: `${ROOT}/grids/:name/export`,
  summary: 'A grid in the draft as a workbook',
  input: object({ name: Name }),
  output: Download,
});

const Unit = enums(['mm', 'cm']);

export const previewGrid = endpoint({
  ...upload,
  path: `${ROOT}/read-grid`,
  summary: "Reads a supplier's grid without storing it",
  input: object({
    ...sheetInput,
    unit: optional(Unit),
    headings: optional(Flag),
  }),
  output: object({
    grid: opaque<Grid>(),
    /** What the sizes were read in. It is only a trial unless the file or the caller named it. */
    unit: Unit,
    stated_unit: nullable(Unit),
    stated_vat: nullable(boolean()),
    labelled: boolean(),
    notes: array(string()),
    ...sheetOutput,
  }),
});
