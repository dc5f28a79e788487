import { array, boolean, enums, type Infer, integer, nullable, object, optional, string } from 'superstruct';
import type { Drawing } from '../drawing/types.ts';
import type { Grid, Product, SizeUnit } from '../pricing/catalogue.ts';
import { endpoint } from './endpoint.ts';
import {
  ById,
  Day,
  Download,
  Flag,
  Id,
  list,
  listQuery,
  Nothing,
  opaque,
  paged,
  requiredText,
  Success,
  text,
  Upload,
  whole,
} from './fields.ts';
import { sheetInput } from './sheets.ts';

// The back office's calls. The draft is the live catalogue with changed items laid over it. An item is a product
// (`product:SLUG`), a grid (`grid:NAME`) or the list of parts (`parts`). Every write names the revision that it saw.

const ROOT = '/api/admin/catalogue';
const admin = { access: 'admin' } as const;
const upload = { ...admin, method: 'POST', upload: true } as const;

/** The revision of an item that does not exist. */
export const ABSENT = 'none';
export const PARTS_ITEM = 'parts';
export const productItem = (slug: string): string => `product:${slug}`;
export const gridItem = (name: string): string => `grid:${name}`;

const Revision = requiredText(64);
const Name = requiredText(100);
const VersionNumber = whole(0, 2 ** 31 - 1);
const Seen = list(object({ item: requiredText(120), revision: Revision }), 5000);
export type Seen = Infer<typeof Seen>;
const Saved = object({ revision: string() });

const State = enums(['live', 'new', 'changed', 'removed']);
export type ItemState = Infer<typeof State>;

const change = { item: string(), title: string(), state: State, details: array(string()) };
export const Change = object(change);
export type Change = Infer<typeof Change>;

export const DraftChange = object({
  ...change,
  revision: string(),
  author: nullable(string()),
  updated_at: string(),
  /** It undoes something that went live after the change was begun. */
  overrules: boolean(),
});
export type DraftChange = Infer<typeof DraftChange>;

const GridUse = object({
  slug: string(),
  title: string(),
  vat_included: boolean(),
  rows: string(),
  columns: nullable(string()),
  turned: boolean(),
});
export type GridUse = Infer<typeof GridUse>;

const ProductRow = object({
  slug: string(),
  title: string(),
  revision: string(),
  state: State,
  steps: integer(),
  grids: array(string()),
  image_path: nullable(string()),
  drawing: nullable(opaque<Drawing>()),
});
export type ProductRow = Infer<typeof ProductRow>;

const GridRow = object({
  name: string(),
  revision: string(),
  state: State,
  rows: integer(),
  columns: integer(),
  suspects: integer(),
  used_by: array(string()),
});
export type GridRow = Infer<typeof GridRow>;

const Overview = object({
  /** Of the draft as a whole. */
  revision: string(),
  live_version: integer(),
  planned: nullable(object({ id: integer(), live_at: string() })),
  changes: array(DraftChange),
  products: array(ProductRow),
  grids: array(GridRow),
  parts: object({ count: integer(), revision: string() }),
});
export type CatalogueOverview = Infer<typeof Overview>;

export const getCatalogueDraft = endpoint({
  ...admin,
  method: 'GET',
  path: ROOT,
  summary: 'The products and grids in the draft, and how it differs from the live catalogue',
  input: Nothing,
  output: Overview,
});

export const getDraftProduct = endpoint({
  ...admin,
  method: 'GET',
  path: `${ROOT}/products/:slug`,
  summary: 'A product with its price rules, and the grids that they can use',
  input: object({ slug: Name }),
  output: object({
    product: opaque<Product>(),
    revision: string(),
    grids: opaque<Record<string, Grid>>(),
    /** By grid, the unit in which the price rules read its file. */
    units: opaque<Record<string, SizeUnit>>(),
  }),
});

export const saveDraftProduct = endpoint({
  ...admin,
  method: 'PUT',
  path: `${ROOT}/products/:slug`,
  summary: 'Adds or changes a product in the draft, where it may still have errors',
  input: object({ slug: Name, revision: Revision, product: opaque<Product>() }),
  output: Saved,
});

export const removeDraftItem = endpoint({
  ...admin,
  method: 'POST',
  path: `${ROOT}/remove`,
  summary: 'Removes a product, or a grid that no product uses, in the draft',
  input: object({ item: requiredText(120), revision: Revision }),
  output: Success,
});

export const uploadCatalogueImage = endpoint({
  ...upload,
  path: `${ROOT}/images`,
  summary: 'Stores a picture for a product or an option',
  input: object({ file: Upload }),
  output: object({ address: string() }),
});

export const getCatalogueImage = endpoint({
  method: 'GET',
  path: '/catalogue-images/:name',
  summary: "A product's or an option's picture",
  access: 'open',
  input: object({ name: Name }),
  output: Download,
});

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

export const saveDraftGrid = endpoint({
  ...admin,
  method: 'PUT',
  path: `${ROOT}/grids/:name`,
  summary: 'Adds or replaces a grid in the draft',
  input: object({ name: Name, revision: Revision, grid: opaque<Grid>() }),
  output: Saved,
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
  input: object({ ...sheetInput, unit: optional(Unit), headings: optional(Flag) }),
  output: object({
    grid: opaque<Grid>(),
    /** What the sizes were read in. It is only a trial unless the file or the caller named it. */
    unit: Unit,
    stated_unit: nullable(Unit),
    stated_vat: nullable(boolean()),
    labelled: boolean(),
    notes: array(string()),
  }),
});

export const raisePrices = endpoint({
  ...admin,
  method: 'POST',
  path: `${ROOT}/raise`,
  summary: "Changes grids, products' amounts and parts in the draft by a percentage",
  slow: true,
  input: object({
    items: Seen,
    basis_points: whole(
      -5000,
      10_000,
      (points) =>
        (points !== 0 && points >= -5000 && points <= 10_000) || 'Vul een percentage in tussen -50 en 100, en niet 0.',
    ),
    whole_euros: Flag,
  }),
  output: Success,
});

export const PartRow = object({
  code: string(),
  name: string(),
  category: string(),
  unit: enums(['stuk', 'meter']),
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
});
export type PartsPreview = Infer<typeof PartsPreview>;

export const importParts = endpoint({
  ...upload,
  path: `${ROOT}/parts/import`,
  summary: 'Previews a list of parts; with the revision of that preview, puts it in the draft',
  input: object({ ...sheetInput, vat_included: Flag, replace: Flag, revision: optional(Revision) }),
  output: PartsPreview,
});

const Finding = object({
  severity: enums(['error', 'warning']),
  item: nullable(string()),
  path: opaque<(string | number)[]>(),
  place: string(),
  message: string(),
});
export type DraftFinding = Infer<typeof Finding>;

export const checkDraft = endpoint({
  ...admin,
  method: 'POST',
  path: `${ROOT}/check`,
  summary: 'What publishing these changes would be refused or warned for',
  slow: true,
  input: object({ items: Seen }),
  output: object({
    findings: array(Finding),
    /** What the planned version would replace again on its date. */ overruled: array(string()),
  }),
});

export const discardDraft = endpoint({
  ...admin,
  method: 'POST',
  path: `${ROOT}/discard`,
  summary: 'Drops changes from the draft',
  input: object({ items: Seen }),
  output: Success,
});

const Published = object({ version: integer(), overruled: array(string()) });

export const publishDraft = endpoint({
  ...admin,
  method: 'POST',
  path: `${ROOT}/publish`,
  summary: 'Makes changes in the draft a version that is live now, or from the start of a day',
  slow: true,
  input: object({ items: Seen, live_version: VersionNumber, note: text(200), live_on: optional(nullable(Day)) }),
  output: Published,
});

export const VersionRow = object({
  id: integer(),
  note: string(),
  author: nullable(string()),
  live_at: string(),
  status: enums(['planned', 'live', 'past']),
});
export type VersionRow = Infer<typeof VersionRow>;

export const listVersions = endpoint({
  ...admin,
  method: 'GET',
  path: `${ROOT}/versions`,
  summary: 'The versions of the catalogue, the last to go live first',
  input: object(listQuery),
  output: paged(VersionRow),
});

export const getVersionChanges = endpoint({
  ...admin,
  method: 'GET',
  path: `${ROOT}/versions/:id`,
  summary: 'How a version differs from the one before it',
  input: ById,
  output: array(Change),
});

export const restoreVersion = endpoint({
  ...admin,
  method: 'POST',
  path: `${ROOT}/versions/:id/restore`,
  summary: 'Publishes a copy of an earlier version',
  slow: true,
  input: object({ id: Id, live_version: VersionNumber }),
  output: Published,
});

export const withdrawVersion = endpoint({
  ...admin,
  method: 'POST',
  path: `${ROOT}/versions/:id/withdraw`,
  summary: 'Cancels the planned version, and puts its changes back in the draft',
  slow: true,
  input: ById,
  output: Success,
});

export const exportCatalogue = endpoint({
  ...admin,
  method: 'GET',
  path: `${ROOT}/export`,
  summary: 'A version, or else the draft, as a zipped catalogue folder',
  slow: true,
  input: object({ version: optional(Id) }),
  output: Download,
});

export const importCatalogue = endpoint({
  ...upload,
  path: `${ROOT}/import`,
  summary: 'Replaces the draft by a zipped catalogue folder',
  input: object({ file: Upload, revision: Revision }),
  output: object({ changes: integer(), warnings: array(string()) }),
});
