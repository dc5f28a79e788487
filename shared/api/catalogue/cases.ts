import {
  array,
  boolean,
  enums,
  type Infer,
  integer,
  nullable,
  object,
  optional,
  type Struct,
  string,
} from 'superstruct';
import { endpoint } from '../endpoint.ts';
import {
  Download,
  Flag,
  list,
  listQuery,
  Nothing,
  oneOf,
  type Page,
  paged,
  requiredText,
  Success,
  text,
} from '../fields.ts';
import { AnswersShape } from '../line.ts';
import { sheetInput, sheetOutput } from '../sheets.ts';
import { admin, type ItemState, Name, Revision, ROOT, Seen, State, upload } from './common.ts';

/** Cents, or why there are none. */
export const ListedPrice = oneOf([integer(), enums(['unmakeable', 'on_request'])]);

export const CaseRow = object({
  key: string(),
  product: string(),
  answers: AnswersShape,
  title: string(),
  sizes: string(),
  summary: array(object({ title: string(), value: string() })),
  price: ListedPrice,
  /** What the catalogue gives; null when the case cannot be run. */
  found: nullable(ListedPrice),
  /** Why it cannot be made or run. */
  reason: nullable(string()),
  holds: boolean(),
  lines: array(object({ label: string(), cents: integer() })),
});
export type CaseRow = Infer<typeof CaseRow>;

/** The counts are of all cases. */
type CasePage = Page<CaseRow & { state: ItemState }> & { count: number; failed: number };

export const listCases = endpoint({
  ...admin,
  method: 'GET',
  path: `${ROOT}/cases`,
  summary: "The draft's cases with what the draft gives for each, those that fail first",
  slow: true,
  input: object({ ...listQuery, product: optional(text(100)) }),
  output: object({
    ...(paged(object({ ...CaseRow.schema, state: State })).schema as object),
    count: integer(),
    failed: integer(),
  }) as unknown as Struct<CasePage>,
});

export const saveCase = endpoint({
  ...admin,
  method: 'PUT',
  path: `${ROOT}/cases`,
  summary: 'Adds a case to the draft, or gives the one with these answers another price',
  input: object({ product: Name, answers: AnswersShape, price: ListedPrice }),
  output: Success,
});

export const removeCases = endpoint({
  ...admin,
  method: 'POST',
  path: `${ROOT}/cases/remove`,
  summary: 'Removes cases in the draft',
  input: object({ keys: list(requiredText(64), 5000) }),
  output: Success,
});

export const renewCases = endpoint({
  ...admin,
  method: 'POST',
  path: `${ROOT}/cases/renew`,
  summary: 'Gives each case that fails with these changes the price that comes out. One that cannot be run is removed',
  slow: true,
  idempotent: true,
  input: object({ items: Seen }),
  output: object({ renewed: integer(), removed: integer(), items: array(string()) }),
});

export const exportCases = endpoint({
  ...admin,
  method: 'GET',
  path: `${ROOT}/cases/export`,
  summary: "The draft's cases as a workbook",
  slow: true,
  input: Nothing,
  output: Download,
});

const CasesPreview = object({
  /** Of the cases before the import. */
  revision: string(),
  added: integer(),
  changed: integer(),
  same: integer(),
  removed: integer(),
  /** How many of the file's do not hold, and the first of those. */
  failed: integer(),
  rows: array(CaseRow),
  ...sheetOutput,
});
export type CasesPreview = Infer<typeof CasesPreview>;

export const importCases = endpoint({
  ...upload,
  path: `${ROOT}/cases/import`,
  summary: 'Previews a sheet of cases; with the revision of that preview, puts them in the draft',
  input: object({ ...sheetInput, replace: Flag, revision: optional(Revision) }),
  output: CasesPreview,
});
