import { array, boolean, type Infer, integer, nullable, number, object, optional, string } from 'superstruct';
import type { Drawing } from '../../drawing/types.ts';
import type { PublicProduct } from '../../engine/product.ts';
import { Charge } from '../charge.ts';
import { endpoint } from '../endpoint.ts';
import {
  ById,
  Id,
  isNumberOrText,
  list,
  Nothing,
  NumberOrText,
  opaque,
  requiredText,
  shortcut,
  text,
} from '../fields.ts';
import { MAX_LINES } from '../limits.ts';
import { AnswersShape, Line, LineDraft } from '../line.ts';

export const ProductCard = object({
  slug: string(),
  title: string(),
  description: nullable(string()),
  delivery_time: nullable(string()),
  image_path: nullable(string()),
  /** The illustration, when there is no image. */
  drawing: nullable(opaque<Drawing>()),
});
export type ProductCard = Infer<typeof ProductCard>;

export const listProducts = endpoint({
  method: 'GET',
  path: '/api/product',
  summary: 'The products on sale',
  access: 'ordering',
  input: Nothing,
  output: array(ProductCard),
});

export const getProduct = endpoint({
  method: 'GET',
  path: '/api/product/:slug',
  summary: "A product's steps, rules and existing grid cells",
  access: 'ordering',
  input: object({ slug: requiredText(100) }),
  output: opaque<PublicProduct & { catalogue_version: number }>(),
});

export const PriceBreakdown = object({
  list_cents: integer(),
  vat_included: boolean(),
  lines: array(object({ label: string(), cents: integer(), net: boolean() })),
  discount_basis_points: integer(),
});
export type PriceBreakdown = Infer<typeof PriceBreakdown>;

const Value = optional(nullable(NumberOrText));
const isValue = (value: unknown): boolean => value == null || isNumberOrText(value);

const Entries = shortcut(
  list(object({ feature_code: string(), num_value: Value, option_code: Value }), 1000),
  (entries) =>
    Array.isArray(entries) &&
    entries.every(
      (entry) => typeof entry?.feature_code === 'string' && isValue(entry.num_value) && isValue(entry.option_code),
    ),
);

export const getPrice = endpoint({
  method: 'POST',
  path: '/api/isp/get-price',
  summary: 'Prices a finished configuration for the company of the user. A price on request is a 422 with `on_request`',
  access: 'ordering',
  input: object({
    product_isp_code: requiredText(100),
    answers: optional(AnswersShape),
    /** In place of `answers`. */
    data: optional(Entries),
    chosen_vat_percent: LineDraft.schema.chosen_vat_percent,
  }),
  output: object({
    prices: object({
      /** The purchase price without VAT, in euros. */
      sales_unit_price_incl_discount: number(),
      /** The consumer price including VAT, which quote mode shows, in euros. */
      sales_unit_price_incl_vat_incl_discount: number(),
      purchase_cents: integer(),
      consumer_cents: integer(),
      consumer_vat_percent: integer(),
    }),
    breakdown: PriceBreakdown,
    advice: array(string()),
    /** The labels of the charges that one such product brings on an order, as far as a consumer sees them. */
    charge_labels: array(string()),
    catalogue_version: integer(),
    user_roles: array(string()),
  }),
});

export const priceLines = endpoint({
  method: 'POST',
  path: '/api/lines/price',
  summary: 'Prices many lines without storing them; one that cannot be made comes back with its reason',
  access: 'ordering',
  input: object({ lines: list(LineDraft, MAX_LINES) }),
  output: object({ lines: array(Line), charges: array(Charge) }),
});

export const saveConfiguratorData = endpoint({
  method: 'POST',
  path: '/api/product-configurator-data/toggle',
  summary: "Autosaves an unfinished configuration; status 'reset' says that the id is gone",
  access: 'ordering',
  input: object({ id: optional(nullable(Id)), data: text(65_536) }),
  output: object({ id: nullable(integer()), status: string() }),
});

export const getConfiguratorData = endpoint({
  method: 'GET',
  path: '/api/product-configurator-data/:id',
  summary: "An autosaved configuration; status 'reset' says that the id is gone",
  access: 'ordering',
  input: ById,
  output: object({ id: nullable(integer()), status: string(), data: nullable(string()) }),
});

export const checkClearStorage = endpoint({
  method: 'GET',
  path: '/api/user/clear-storage-check',
  summary: 'Whether a stored autosave id should be dropped',
  access: 'ordering',
  input: object({ cacheid: optional(text(40)) }),
  output: object({ clear: boolean() }),
});

export const listRalColours = endpoint({
  method: 'GET',
  path: '/api/ral',
  summary: 'The RAL Classic colours, which the widget loads on demand from any origin',
  access: 'open',
  input: Nothing,
  output: array(object({ code: string(), hex: string(), name: string(), group: string() })),
});
