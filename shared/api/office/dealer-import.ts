import { array, enums, type Infer, integer, object, optional, string } from 'superstruct';
import { endpoint } from '../endpoint.ts';
import { Download, Flag } from '../fields.ts';
import { sheetInput, sheetOutput } from '../sheets.ts';

export const IMPORT_KINDS = ['dealers', 'orders'] as const;
export type ImportKind = (typeof IMPORT_KINDS)[number];

export const ImportResult = object({
  /** Dealers or orders. */
  added: integer(),
  /** Those that were there already, and stay as they are. */
  known: integer(),
  /** The users of the new dealers, or the lines of the new orders. */
  parts: integer(),
  /** How the first new ones were read, as text under `headings`. */
  headings: array(string()),
  sample: array(array(string())),
  ...sheetOutput,
});
export type ImportResult = Infer<typeof ImportResult>;

const importing = {
  method: 'POST',
  access: 'admin',
  upload: true,
  input: object({ ...sheetInput, preview: optional(Flag) }),
  output: ImportResult,
} as const;

export const importDealers = endpoint({
  ...importing,
  path: '/api/admin/import/dealers',
  summary: 'Adds the dealers and users of a spreadsheet, all or none, and mails no one. With `preview` it only reads',
});

export const importOrders = endpoint({
  ...importing,
  path: '/api/admin/import/orders',
  summary: "Adds an earlier portal's orders from a spreadsheet, all or none. With `preview` it only reads",
});

export const getImportExample = endpoint({
  method: 'GET',
  path: '/api/admin/import/example',
  summary: 'A workbook to start an import from',
  access: 'admin',
  input: object({ kind: enums(IMPORT_KINDS) }),
  output: Download,
});
