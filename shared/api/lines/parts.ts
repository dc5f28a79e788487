import {
  array,
  boolean,
  enums,
  type Infer,
  integer,
  lazy,
  number,
  object,
  optional,
  type Struct,
  string,
} from 'superstruct';
import { endpoint } from '../endpoint.ts';
import { Flag, listQuery, paged, text } from '../fields.ts';

const named = { id: string(), code: string(), name: string(), unit: enums(['ST', 'MM']) };

export interface PartCategory {
  /** Its path, which stays the same from one catalogue version to the next. */
  id: string;
  name: string;
  /** With those of the categories below it. */
  count: number;
  all_children: PartCategory[];
  /** `price` is the purchase price in euros, per piece or per millimetre. */
  articles: { id: string; code: string; name: string; unit: 'ST' | 'MM'; price: number }[];
}

const PartCategory: Struct<PartCategory> = object({
  id: string(),
  name: string(),
  count: integer(),
  all_children: array(lazy(() => PartCategory)),
  articles: array(object({ ...named, price: number() })),
});

export const listPartCategories = endpoint({
  method: 'GET',
  path: '/api/parts',
  summary: 'The tree of part categories; `articles=false` leaves their articles out',
  access: 'ordering',
  input: object({ articles: optional(Flag) }),
  output: object({ categories: array(PartCategory) }),
});

/** With all that `articlePrice` needs to price any length. */
export const Article = object({
  ...named,
  category: array(string()),
  /** The list price in euros without VAT, per piece or millimetre, as an exact decimal. */
  list_price: string(),
  net: boolean(),
  /** `m²` or `pak van 100`, where a piece is that. */
  per: optional(string()),
  /** It has no price yet: its amounts are 0, and mean nothing. */
  on_request: optional(boolean()),
  discount_basis_points: integer(),
  markup_basis_points: integer(),
  consumer_vat_percent: integer(),
  /** Per piece or per metre, without VAT. */
  purchase_cents: integer(),
  /** Per piece or per metre, including VAT. */
  consumer_cents: integer(),
});
export type Article = Infer<typeof Article>;

export const listArticles = endpoint({
  method: 'GET',
  path: '/api/parts/articles',
  summary: "Parts at the company's prices, searched by code or name; sorts by code, name, price or consumer_price",
  access: 'ordering',
  input: object({ ...listQuery, category: optional(text(2000)) }),
  output: paged(Article),
});
