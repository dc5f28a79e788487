import { gzipSync } from 'node:zlib';
import type { Context } from 'hono';
import type { Catalogue } from '../../../../shared/pricing/catalogue.ts';
import { sha256 } from '../../core/secrets.ts';
import type { Shop } from './admit-shop.ts';
import { storefrontOf } from './storefront.ts';

interface Prepared {
  etag: string;
  plain: string;
  zipped: Buffer<ArrayBuffer>;
}

function prepare(answer: object): Prepared {
  const plain = JSON.stringify(answer);
  return { etag: `W/"${sha256(plain).slice(0, 20)}"`, plain, zipped: gzipSync(plain) };
}

function send(http: Context, { etag, plain, zipped }: Prepared): Response {
  http.header('Cache-Control', 'public, max-age=60');
  http.header('Vary', 'Origin, Accept-Encoding');
  http.header('ETag', etag);
  if (http.req.header('if-none-match') === etag) return http.body(null, 304);
  http.header('Content-Type', 'application/json');
  if (!/\bgzip\b/.test(http.req.header('accept-encoding') ?? '')) return http.body(plain);
  return http.body(zipped, 200, { 'Content-Encoding': 'gzip' });
}

/** Compressed, and for a browser to keep a minute. */
export function sendCacheable(http: Context, answer: object): Response {
  return send(http, prepare(answer));
}

/** Per catalogue version and shop, since all products together can be megabytes. */
const storefronts = new WeakMap<Catalogue, Map<string, Prepared & { settings: string }>>();

export function sendStorefront(http: Context, shop: Shop): Response {
  const { key, name, accent, showPrices, pricing } = shop;
  const byShop = storefronts.get(pricing.catalogue.data) ?? new Map<string, Prepared & { settings: string }>();
  storefronts.set(pricing.catalogue.data, byShop);
  const settings = JSON.stringify([name, accent, showPrices, [...pricing.catalogue.products.keys()]]);
  let known = byShop.get(key);
  if (known?.settings !== settings) known = { settings, ...prepare(storefrontOf(shop)) };
  byShop.set(key, known);
  return send(http, known);
}
