import { array, boolean, type Infer, integer, nullable, object, optional, string } from 'superstruct';
import type { PublicProduct } from '../../engine/product.ts';
import { ConsumerCharge } from '../charge.ts';
import { endpoint } from '../endpoint.ts';
import { list, opaque, Quantity, requiredText, TotalsShape, text, whole } from '../fields.ts';
import { MAX_LINES, MAX_REFERENCE } from '../limits.ts';
import { AnswersShape, Assumed, ConsumerLine, LineId } from '../line.ts';
import { ProductCard } from '../lines/products.ts';

export const ShopKey = requiredText(100);

const LOOK = {
  name: string(),
  /** `#rrggbb`. */
  accent: nullable(string()),
  show_prices: boolean(),
};

/** Whether the elements send counts. */
const COUNTING = { count_visits: boolean() };

/** What a visitor picks a product from. */
export const ShopCards = object({
  ...LOOK,
  ...COUNTING,
  seller: object({ name: string(), phone: string(), email: string() }),
  cards: array(ProductCard),
});
export type ShopCards = Infer<typeof ShopCards>;

export const getShopCards = endpoint({
  method: 'GET',
  path: '/api/embed/:shop/cards',
  summary: "A shop's look, its dealer and a card for each product. A browser may cache it",
  access: 'open',
  input: object({ shop: ShopKey }),
  output: ShopCards,
});

/** All that a website needs up to a finished configuration of one product. */
export const ShopProduct = object({ ...LOOK, ...COUNTING, product: opaque<PublicProduct>() });
export type ShopProduct = Infer<typeof ShopProduct>;

export const getShopProduct = endpoint({
  method: 'GET',
  path: '/api/embed/:shop/products/:slug',
  summary: "A shop's look and one product, with its steps and rules but no amounts. A browser may cache it",
  access: 'open',
  input: object({ shop: ShopKey, slug: requiredText(100) }),
  output: ShopProduct,
});

/** The cards and all products at once. */
export const Storefront = object({ ...LOOK, cards: array(ProductCard), products: array(opaque<PublicProduct>()) });
export type Storefront = Infer<typeof Storefront>;

export const getStorefront = endpoint({
  method: 'GET',
  path: '/api/embed/:shop',
  summary: "A shop's look and its products, with their steps and rules but no amounts. A browser may cache it",
  access: 'open',
  input: object({ shop: ShopKey }),
  output: Storefront,
});

/** A line of an event's cart fits as it is; its price is ignored. */
export const ShopLine = object({
  id: optional(LineId),
  product: requiredText(100),
  answers: AnswersShape,
  assumed: Assumed,
  quantity: optional(Quantity),
  reference: optional(text(MAX_REFERENCE)),
  /** Of a line that was kept: under a newer catalogue it loses the answers that are no longer asked. */
  catalogue_version: optional(whole(0, 2 ** 31 - 1)),
});
export type ShopLine = Infer<typeof ShopLine>;

export const ShopPrices = object({
  /** A line is `charged` when a charge can count it, so that the charges must be asked for again after it changes. */
  lines: array(object({ ...ConsumerLine.schema, charged: optional(boolean()) })),
  charges: array(ConsumerCharge),
});
export type ShopPrices = Infer<typeof ShopPrices>;

export const priceShopLines = endpoint({
  method: 'POST',
  path: '/api/embed/:shop/price',
  summary: 'Checks lines and gives their consumer prices. One that cannot be made has `makeable: false` and a `notice`',
  access: 'open',
  input: object({ shop: ShopKey, lines: list(ShopLine, MAX_LINES) }),
  output: object({
    ...ShopPrices.schema,
    /** With the charges. Null while a line or a charge has no price. */
    totals: nullable(TotalsShape),
  }),
});

export const priceShopProduct = endpoint({
  method: 'POST',
  path: '/api/embed/:shop/unit-price',
  summary: 'The consumer price of one configuration, without the line around it',
  access: 'open',
  input: object({ shop: ShopKey, product: requiredText(100), answers: AnswersShape }),
  output: object({
    /** Null when it cannot be made or is on request, and where prices are hidden. */
    consumer_cents: nullable(integer()),
    on_request: optional(boolean()),
    /** Why it cannot be made. */
    notice: nullable(string()),
  }),
});
