import { isError } from '../../../shared/catalogue/fault.ts';
import type { Catalogue } from '../../../shared/pricing/catalogue.ts';
import { inTransaction, lock } from '../core/db/transaction.ts';
import { toJson } from '../core/db/values.ts';
import { type Author, record } from '../core/record.ts';
import { type Services, timestamp } from '../core/services.ts';
import { faultsOf } from './checks.ts';
import { storeImages } from './images.ts';
import { catalogueOf, changedKeys, type Items, itemsOf, revisionOfAll, titleOf } from './items.ts';
import { liveVersion, plannedVersion, readVersion } from './live.ts';
import { mergeItems } from './merge.ts';

export interface Publication {
  version: number;
  /** False when the live version already held the same. */
  changed: boolean;
  /** The titles of the changes that the planned version will undo on its date. */
  overruled: string[];
}

/** Everything that changes versions or the draft takes turns, across processes. */
export function inCatalogueTurn<T>(services: Services, work: (tx: Services) => Promise<T>): Promise<T> {
  return inTransaction(services, async (tx) => {
    await lock(tx, 'catalogue');
    return work(tx);
  });
}

/** The planned version with what is published before it, so that its date does not undo that. */
export async function carryOver(
  live: Items,
  next: Items,
  planned: Items,
): Promise<{ items: Items; overruled: string[] }> {
  const { items, clashes } = mergeItems(live, planned, next);
  const sound = !(await faultsOf(catalogueOf(items))).some(isError);
  const lost = sound ? clashes : changedKeys(live, next);
  return { items: sound ? items : planned, overruled: lost.map((key) => titleOf(key, next.get(key) ?? live.get(key))) };
}

interface VersionFields {
  note: string;
  user_id?: number | null;
  live_at: string;
  created_at: string;
}

async function insertVersion(tx: Services, catalogue: Catalogue, fields: VersionFields): Promise<number> {
  const { id } = await tx.db
    .insertInto('catalogue_versions')
    .values({ ...fields, data: toJson(catalogue), hash: revisionOfAll(itemsOf(catalogue)) })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** No line refers to a version before its date, so it can still be replaced. */
async function updatePlanned(tx: Services, liveId: number, next: Items): Promise<string[]> {
  const planned = await plannedVersion(tx);
  if (!planned) return [];
  const { id, hash, ...fields } = planned;
  const [live, waiting] = [await readVersion(tx, liveId), await readVersion(tx, id)];
  const { items, overruled } = await carryOver(itemsOf(live), next, itemsOf(waiting));
  if (revisionOfAll(items) !== hash) {
    await tx.db.deleteFrom('catalogue_versions').where('id', '=', id).execute();
    await insertVersion(tx, catalogueOf(items), { ...fields, created_at: timestamp(tx) });
  }
  return overruled;
}

/** Stores a checked catalogue as a new, immutable version, live now or from `liveAt`. */
export async function publishCatalogue(
  services: Services,
  author: Author,
  { images = {}, ...catalogue }: Catalogue,
  { note = '', liveAt }: { note?: string; liveAt?: string } = {},
): Promise<Publication> {
  const items = itemsOf(catalogue);
  const publication = await inCatalogueTurn(services, async (tx) => {
    await storeImages(tx, images);
    const live = await liveVersion(tx);
    if (!liveAt && live?.hash === revisionOfAll(items)) return { version: live.id, changed: false, overruled: [] };
    // Never before the live version, whose publisher's clock may run ahead of ours.
    const now = live && live.live_at > timestamp(tx) ? live.live_at : timestamp(tx);
    const live_at = liveAt ?? now;
    const version = await insertVersion(tx, catalogue, { note, user_id: author?.id, live_at, created_at: now });
    const overruled = liveAt ? [] : await updatePlanned(tx, live?.id ?? 0, items);
    await record(tx, author, { action: 'catalogue.published', subject_id: version, details: { note, live_at } });
    return { version, changed: true, overruled };
  });
  services.catalogues.checkedAt = 0;
  return publication;
}
