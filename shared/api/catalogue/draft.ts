import { array, boolean, type Infer, integer, nullable, object, optional, string } from 'superstruct';
import type { Drawing } from '../../drawing/types.ts';
import { endpoint } from '../endpoint.ts';
import { Flag, Nothing, opaque, requiredText, Success, whole } from '../fields.ts';
import { admin, Revision, ROOT, Seen, State } from './common.ts';

/** The revision of an item that does not exist. */
export const ABSENT = 'none';
export const PARTS_ITEM = 'parts';
export const CHARGES_ITEM = 'charges';
export const casesItem = (slug: string): string => `cases:${slug}`;
export const listItem = (name: string): string => `list:${name}`;
export const tableItem = (name: string): string => `table:${name}`;
export const productItem = (slug: string): string => `product:${slug}`;
export const gridItem = (name: string): string => `grid:${name}`;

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

export const GridUse = object({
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

/** A list of options or a lookup table. */
const SheetRow = object({
  item: string(),
  name: string(),
  state: State,
  rows: integer(),
  columns: integer(),
  used_by: array(string()),
});
export type SheetRow = Infer<typeof SheetRow>;

const Overview = object({
  /** Of the draft as a whole. */
  revision: string(),
  live_version: integer(),
  planned: nullable(object({ id: integer(), live_at: string() })),
  changes: array(DraftChange),
  products: array(ProductRow),
  grids: array(GridRow),
  sheets: array(SheetRow),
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

export const removeDraftItem = endpoint({
  ...admin,
  method: 'POST',
  path: `${ROOT}/remove`,
  summary: 'Removes a product, or a grid, list or table that nothing uses, in the draft',
  input: object({ item: requiredText(120), revision: Revision }),
  output: Success,
});

export const raisePrices = endpoint({
  ...admin,
  method: 'POST',
  path: `${ROOT}/raise`,
  summary: 'Changes grids, products and parts in the draft by a percentage, and no product that is not named',
  slow: true,
  idempotent: true,
  input: object({
    items: Seen,
    basis_points: whole(
      -5000,
      10_000,
      (points) =>
        (points !== 0 && points >= -5000 && points <= 10_000) || 'Vul een percentage in tussen -50 en 100, en niet 0.',
    ),
    whole_euros: Flag,
    /** False leaves the products' amounts, lists, tables and charges as they are. */
    amounts: optional(Flag),
    /** The rounding of those, where it is not that of the grids. */
    whole_amounts: optional(Flag),
    /** False leaves the cases, so that they fail. */
    renew_cases: optional(Flag),
    /** Of the draft as a whole: a product's lists, tables and charges are not among the items. */
    revision: optional(Revision),
  }),
  output: Success,
});
