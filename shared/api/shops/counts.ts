import { array, type Infer, integer, nullable, object, optional, string } from 'superstruct';
import { endpoint } from '../endpoint.ts';
import { requiredText, Success, whole } from '../fields.ts';
import { ShopKey } from './embed.ts';

/** Older counts are removed. */
export const COUNTED_DAYS = 365;

export const countStep = endpoint({
  method: 'POST',
  path: '/api/embed/:shop/count',
  summary: 'Counts that a visitor moved from one open step to another. Nothing in it names the visitor',
  access: 'open',
  input: object({
    shop: ShopKey,
    product: requiredText(100),
    /** The step that the last call named; without it, the visitor starts. */
    from: optional(requiredText(100)),
    /** Without it, the product is finished. */
    to: optional(requiredText(100)),
  }),
  output: Success,
});

export const ProductCounts = object({
  product: string(),
  title: string(),
  started: integer(),
  finished: integer(),
  /** Requests that held it. */
  asked: integer(),
  /** In step order. The title is null for a step that the catalogue no longer has. */
  stops: array(object({ step: string(), title: nullable(string()), count: integer() })),
});
export type ProductCounts = Infer<typeof ProductCounts>;

export const getShopCounts = endpoint({
  method: 'GET',
  path: '/api/shop/counts',
  summary:
    'Per product, how many visitors started, finished and asked in the last `days` (30), and where the others stopped',
  access: 'ordering',
  input: object({ days: optional(whole(1, COUNTED_DAYS)) }),
  output: array(ProductCounts),
});
