import type { Context } from 'hono';
import { type LiveCatalogue, liveCatalogue } from '../../catalogue/live.ts';
import { lookup } from '../../core/db/lookup.ts';
import { fromJson, type Json } from '../../core/db/values.ts';
import { forbidden, found, notFound } from '../../core/http/errors.ts';
import { presetHeader, requestHeader } from '../../core/http/headers.ts';
import { clientAddress, memoryThrottle } from '../../core/http/throttle.ts';
import type { Services } from '../../core/services.ts';
import { MINUTE } from '../../core/services.ts';
import { TERM_COLUMNS, termsFrom } from '../../core/terms.ts';
import type { Pricing } from '../../lines/price-line.ts';
import { originAllowed } from './origins.ts';
import { texts } from './texts.ts';

export interface Shop {
  key: string;
  companyId: number;
  name: string;
  accent: string | null;
  showPrices: boolean;
  countsVisits: boolean;
  /** Its catalogue holds only the products that the shop offers, and no parts. */
  pricing: Pricing;
}

/** A visitor makes a few dozen calls for a product. */
export const EMBED_RATE = { limit: 300, windowMs: MINUTE };
const count = memoryThrottle(EMBED_RATE);

const NO_PARTS: LiveCatalogue['parts'] = new Map();

function offered(catalogue: LiveCatalogue, slugs: Json<string[]> | null): LiveCatalogue {
  const chosen = slugs && new Set(fromJson(slugs));
  const products = chosen ? new Map([...catalogue.products].filter(([slug]) => chosen.has(slug))) : catalogue.products;
  return { ...catalogue, products, parts: NO_PARTS };
}

const shopRow = lookup((db, key) =>
  db
    .selectFrom('shops')
    .innerJoin('companies', 'companies.id', 'shops.company_id')
    .select(['company_id', 'accent', 'show_prices', 'count_visits', 'origins', 'products'])
    .select(['name', 'companies.active', ...TERM_COLUMNS])
    .where('key', '=', key),
);

/** The portal's own pages show a preview of the shop. */
function isOwn({ config }: Services, http: Context, origin: string): boolean {
  return origin === config.publicUrl || http.req.url.startsWith(`${origin}/`);
}

/** The shop behind a key, for a caller within the rate limit whose page is allowed. A server sends no origin. */
export async function admitShop(services: Services, http: Context, key: string, closed = texts.closed): Promise<Shop> {
  count(services, clientAddress(http, services.config));
  const shop = found(await shopRow(services.db, key), texts.unknownShop);
  if (!shop.active) throw notFound(closed);
  const origin = requestHeader(http, 'origin');
  presetHeader(http, 'Vary', 'Origin');
  if (origin) {
    if (!originAllowed(fromJson(shop.origins), origin) && !isOwn(services, http, origin))
      throw forbidden(texts.wrongOrigin(origin));
    presetHeader(http, 'Access-Control-Allow-Origin', origin);
  }
  return {
    key,
    companyId: shop.company_id,
    name: shop.name,
    accent: shop.accent,
    showPrices: shop.show_prices === 1,
    countsVisits: shop.count_visits === 1,
    pricing: { catalogue: offered(await liveCatalogue(services), shop.products), terms: termsFrom(shop) },
  };
}
