import { IMAGE_ROOT } from '../../../shared/catalogue/images.ts';
import { DAY, type Services, timestamp } from '../core/services.ts';
import { type CatalogueCache, storedVersion } from './live.ts';
import { inCatalogueTurn } from './publish.ts';

const NAMED = new RegExp(`(?<=${IMAGE_ROOT})[\\w.-]+`, 'g');

/** A version never changes once it is live, so each is read once. */
const past = new WeakMap<CatalogueCache, { versions: Set<number>; names: Set<string> }>();

async function namedIn(services: Services, version: number): Promise<string[]> {
  const json = await storedVersion(services, version);
  // A match keeps the whole text that it came from in memory, and a copy does not.
  return structuredClone(json?.match(NAMED) ?? []);
}

async function storedNames({ db }: Services): Promise<string[]> {
  return (await db.selectFrom('catalogue_images').select('name').execute()).map(({ name }) => name);
}

function versionsOf({ db }: Services): Promise<{ id: number; live_at: string }[]> {
  return db.selectFrom('catalogue_versions').select(['id', 'live_at']).orderBy('id', 'desc').execute();
}

/** Any version can be gone back to, so its pictures stay. An upload gets a week to be saved into the draft. */
export async function removeUnusedImages(services: Services): Promise<void> {
  const seen = past.get(services.catalogues) ?? { versions: new Set(), names: new Set() };
  past.set(services.catalogues, seen);
  const stored = await storedNames(services);
  const settled = (): boolean => stored.every((name) => seen.names.has(name));
  // Outside the turn, so that no editor waits for it.
  for (const { id, live_at } of await versionsOf(services)) {
    if (settled()) return;
    if (seen.versions.has(id) || live_at > timestamp(services)) continue;
    for (const name of await namedIn(services, id)) seen.names.add(name);
    seen.versions.add(id);
  }

  await inCatalogueTurn(services, async (tx) => {
    const drafts = await tx.db.selectFrom('catalogue_drafts').select('data').execute();
    const uploads = await tx.db
      .selectFrom('audit')
      .select('details as data')
      .where('subject_id', 'is', null)
      .where('action', '=', 'catalogue.image_uploaded')
      .where('created_at', '>', timestamp(tx, -7 * DAY))
      .execute();
    const used = new Set([...seen.names, ...[...drafts, ...uploads].flatMap(({ data }) => data?.match(NAMED) ?? [])]);
    for (const { id } of await versionsOf(tx)) {
      if (!seen.versions.has(id)) for (const name of await namedIn(tx, id)) used.add(name);
    }
    for (const name of stored) {
      if (!used.has(name)) await tx.db.deleteFrom('catalogue_images').where('name', '=', name).execute();
    }
  });
}
