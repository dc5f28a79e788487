import { gzipSync } from 'node:zlib';
import type { Context } from 'hono';
import type { Storefront } from '../../../../shared/api/shops/embed.ts';
import type { Catalogue } from '../../../../shared/pricing/catalogue.ts';
import { productCard } from '../../catalogue/routes.ts';
import { sha256 } from '../../core/secrets.ts';
import type { Shop } from './admit-shop.ts';

interface Prepared {
  settings: string;
  etag: string;
  plain: string;
  zipped: Buffer<ArrayBuffer>;
}

/** Per catalogue version and shop, since every page view of a dealer's website asks for it. */
const prepared = new WeakMap<Catalogue, Map<string, Prepared>>();

function prepare({ key, name, accent, showPrices, pricing: { catalogue } }: Shop): Prepared {
  const byShop = prepared.get(catalogue.data) ?? new Map<string, Prepared>();
  prepared.set(catalogue.data, byShop);
  const settings = JSON.stringify([name, accent, showPrices, [...catalogue.products.keys()]]);
  const known = byShop.get(key);
  if (known?.settings === settings) return known;

  const products = [...catalogue.products.values()].map((live) => live.public);
  const storefront: Storefront = { name, accent, show_prices: showPrices, cards: products.map(productCard), products };
  const plain = JSON.stringify(storefront);
  const fresh = { settings, etag: `W/"${sha256(plain).slice(0, 20)}"`, plain, zipped: gzipSync(plain) };
  byShop.set(key, fresh);
  return fresh;
}

export function sendStorefront(http: Context, shop: Shop): Response {
  const { etag, plain, zipped } = prepare(shop);
  http.header('Cache-Control', 'public, max-age=60');
  http.header('Vary', 'Origin, Accept-Encoding');
  http.header('ETag', etag);
  if (http.req.header('if-none-match') === etag) return http.body(null, 304);
  http.header('Content-Type', 'application/json');
  if (!/\bgzip\b/.test(http.req.header('accept-encoding') ?? '')) return http.body(plain);
  return http.body(zipped, 200, { 'Content-Encoding': 'gzip' });
}
