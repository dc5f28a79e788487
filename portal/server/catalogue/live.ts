import { type CompiledProduct, compileProduct } from '../../../shared/catalogue/compile-product.ts';
import { CATALOGUE_FORMAT, type Catalogue, type Part } from '../../../shared/pricing/catalogue.ts';
import { type Charger, createCharger } from '../../../shared/pricing/charges.ts';
import type { Json } from '../core/db/values.ts';
import { type Services, timestamp } from '../core/services.ts';
import { mapCalmly } from '../core/threads/breathe.ts';
import { readStored } from './stored-json.ts';

export type LiveProduct = CompiledProduct;

/** A catalogue version, compiled. Version 0 is the empty catalogue of a new installation. */
export interface LiveCatalogue {
  version: number;
  data: Catalogue;
  products: Map<string, LiveProduct>;
  parts: Map<string, Part>;
  charges: Charger;
}

export interface CatalogueCache {
  live: LiveCatalogue | null;
  checkedAt: number;
  /** The last version that was asked for, finished or not. */
  compiling?: { version: number; done: Promise<LiveCatalogue> };
}

declare module '../core/services.ts' {
  interface Services {
    catalogues: CatalogueCache;
  }
}

/** How long a price that is only shown may lag behind a publication by another process. */
const STALE_MS = 1000;

export async function compileCatalogue(version: number, data: Catalogue): Promise<LiveCatalogue> {
  const [products, parts] = [new Map<string, LiveProduct>(), new Map<string, Part>()];
  await mapCalmly(data.products, (product) => products.set(product.slug, compileProduct(product, data)));
  await mapCalmly(data.parts, (part) => parts.set(part.code, part));
  return { version, data, products, parts, charges: createCharger(data) };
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

export async function storedVersion({ db }: Services, version: number): Promise<Json<Catalogue> | undefined> {
  return (await db.selectFrom('catalogue_versions').select('data').where('id', '=', version).executeTakeFirst())?.data;
}

async function parseVersion(version: number, json: Json<Catalogue> | undefined): Promise<Catalogue> {
  const catalogue: Catalogue = json
    ? await readStored(json)
    : { format: CATALOGUE_FORMAT, products: [], grids: {}, parts: [] };
  // Prices that this build cannot read must not be left out quietly.
  if (catalogue.format > CATALOGUE_FORMAT) {
    throw new Error(`Catalogue version ${version} has format ${catalogue.format}, which needs a newer Lamel`);
  }
  return catalogue;
}

export async function readVersion(services: Services, version: number): Promise<Catalogue> {
  return parseVersion(version, await storedVersion(services, version));
}

/** Callers share the work, but not the query: one in a transaction must not wait for another's connection. */
async function compileOnce(services: Services, version: number): Promise<LiveCatalogue> {
  const cache = services.catalogues;
  const json = cache.compiling?.version === version ? undefined : await storedVersion(services, version);
  if (cache.compiling?.version !== version)
    cache.compiling = { version, done: parseVersion(version, json).then((data) => compileCatalogue(version, data)) };
  return cache.compiling.done;
}

/** What is on sale now. A transaction always asks the database, so nothing is stored at an outdated price. */
export async function liveCatalogue(services: Services): Promise<LiveCatalogue> {
  const cache = services.catalogues;
  const now = services.now().getTime();
  if (cache.live && !services.db.isTransaction && Math.abs(now - cache.checkedAt) < STALE_MS) return cache.live;
  const version = (await liveVersion(services))?.id ?? 0;
  const live = cache.live?.version === version ? cache.live : await compileOnce(services, version);
  // A newer version may have been asked for meanwhile.
  if (cache.compiling?.version === version) Object.assign(cache, { live, checkedAt: now });
  return live;
}
