import { array, boolean, enums, type Infer, integer, nullable, object, optional, string } from 'superstruct';
import { endpoint } from '../endpoint.ts';
import { Download, Flag, listQuery, Nothing, paged, requiredText, Success, text } from '../fields.ts';
import { sheetInput, sheetOutput } from '../sheets.ts';
import { admin, Name, Revision, ROOT, State, upload } from './common.ts';

export const PartRow = object({
  code: string(),
  name: string(),
  category: string(),
  unit: enums(['stuk', 'meter']),
  /** `m2` or `pak van 100`, where a piece is that. */
  per: optional(string()),
  on_request: optional(boolean()),
  /** Euros without VAT per piece or metre, as a plain decimal. */
  price: string(),
  live_price: nullable(string()),
  net: boolean(),
  state: State,
  revision: string(),
});
export type PartRow = Infer<typeof PartRow>;

export const listDraftParts = endpoint({
  ...admin,
  method: 'GET',
  path: `${ROOT}/parts`,
  summary: 'The parts in the draft',
  input: object({ ...listQuery, state: optional(State) }),
  output: paged(PartRow),
});

export const saveDraftPart = endpoint({
  ...admin,
  method: 'PUT',
  path: `${ROOT}/parts`,
  summary: 'Adds or changes a part in the draft. Its fields are read as the cells of a sheet are',
  input: object({
    code: Name,
    revision: Revision,
    name: requiredText(200),
    category: text(1300),
    unit: text(20),
    price: requiredText(40),
    net: Flag,
  }),
  output: Success,
});

export const removeDraftPart = endpoint({
  ...admin,
  method: 'POST',
  path: `${ROOT}/parts/remove`,
  summary: 'Removes a part in the draft',
  input: object({ code: Name, revision: Revision }),
  output: Success,
});

export const exportDraftParts = endpoint({
  ...admin,
  method: 'GET',
  path: `${ROOT}/parts/export`,
  summary: 'The parts in the draft as a workbook',
  slow: true,
  input: Nothing,
  output: Download,
});

const PartsPreview = object({
  /** Of the parts before the import. */
  revision: string(),
  added: integer(),
  changed: integer(),
  same: integer(),
  removed: integer(),
  /** The parts whose price halves or doubles, or whose unit changes. */
  suspects: integer(),
  /** The most notable rows: suspects, removals, changes and additions, in that order. `live_price` is the draft's. */
  rows: array(object({ part: PartRow, suspect: boolean() })),
  ...sheetOutput,
});
export type PartsPreview = Infer<typeof PartsPreview>;

export const importParts = endpoint({
  ...upload,
  path: `${ROOT}/parts/import`,
  summary: 'Previews a list of parts; with the revision of that preview, puts it in the draft',
  input: object({ ...sheetInput, vat_included: Flag, replace: Flag, revision: optional(Revision) }),
  output: PartsPreview,
});
