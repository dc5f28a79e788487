import type { Engine } from '../../../shared/engine/configuration.ts';
import { createEngine } from '../../../shared/engine/engine.ts';
import type { Answers, PublicProduct } from '../../../shared/engine/product.ts';
import type { Catalogue, ListPrice, Part, Product } from '../../../shared/pricing/catalogue.ts';
import { createPricer } from '../../../shared/pricing/price.ts';
import { toPublicProduct } from '../../../shared/pricing/public-product.ts';
import { fromJson } from '../core/db/values.ts';
import { type Services, timestamp } from '../core/services.ts';

export interface LiveProduct {
  /** With its prices: never send it. */
  product: Product;
  public: PublicProduct;
  engine: Engine;
  price(answers: Answers): ListPrice;
}

/** A catalogue version, compiled. Version 0 is the empty catalogue of a new installation. */
export interface LiveCatalogue {
  version: number;
  data: Catalogue;
  products: Map<string, LiveProduct>;
  parts: Map<string, Part>;
}

export interface CatalogueCache {
  live: LiveCatalogue | null;
  checkedAt: number;
}

declare module '../core/services.ts' {
  interface Services {
    catalogues: CatalogueCache;
  }
}

/** How long a price that is only shown may lag behind a publication by another process. */
const STALE_MS = 1000;

export function compileCatalogue(version: number, data: Catalogue): LiveCatalogue {
  const products = data.products.map((product): [string, LiveProduct] => {
    const visible = toPublicProduct(product, data.grids);
    return [
      product.slug,
      { product, public: visible, engine: createEngine(visible), price: createPricer(product, data.grids) },
    ];
  });
  return { version, data, products: new Map(products), parts: new Map(data.parts.map((part) => [part.code, part])) };
}

export interface VersionHead {
  id: number;
  hash: string;
  live_at: string;
}

/** What was published for 'now' is live at once, also for a process whose clock runs behind. */
export function liveVersion(services: Services): Promise<VersionHead | undefined> {
  return services.db
    .selectFrom('catalogue_versions')
    .select(['id', 'hash', 'live_at'])
    .where((eb) => eb('live_at', '<=', timestamp(services)).or('live_at', '=', eb.ref('created_at')))
    .orderBy('live_at', 'desc')
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
}

/** The one version that waits for its date. */
export function plannedVersion(
  services: Services,
): Promise<(VersionHead & { note: string; user_id: number | null }) | undefined> {
  return services.db
    .selectFrom('catalogue_versions')
    .select(['id', 'hash', 'live_at', 'note', 'user_id'])
    .where('live_at', '>', timestamp(services))
    .whereRef('live_at', '>', 'created_at')
    .orderBy('live_at')
    .executeTakeFirst();
}

export async function readVersion(services: Services, version: number): Promise<Catalogue> {
  const row = await services.db
    .selectFrom('catalogue_versions')
    .select('data')
    .where('id', '=', version)
    .executeTakeFirst();
  return row ? fromJson(row.data) : { format: 1, products: [], grids: {}, parts: [] };
}

/** What is on sale now. A transaction always asks the database, so nothing is stored at an outdated price. */
export async function liveCatalogue(services: Services): Promise<LiveCatalogue> {
  const cache = services.catalogues;
  const now = services.now().getTime();
  if (cache.live && !services.db.isTransaction && Math.abs(now - cache.checkedAt) < STALE_MS) return cache.live;
  const version = (await liveVersion(services))?.id ?? 0;
  const live =
    cache.live?.version === version ? cache.live : compileCatalogue(version, await readVersion(services, version));
  Object.assign(cache, { live, checkedAt: now });
  return live;
}
