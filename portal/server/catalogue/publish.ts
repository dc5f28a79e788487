import type { Catalogue } from '../../../shared/pricing/catalogue.ts';
import { afterCommit, inTransaction, lock } from '../core/db/transaction.ts';
import { type Author, record } from '../core/record.ts';
import { type Services, timestamp } from '../core/services.ts';
import { storeImages } from './images.ts';
import { catalogueOf, type Items, itemsOf, revisionOfAll, titleOf, withItems } from './items.ts';
import { liveVersion, plannedVersion, readVersion } from './live.ts';
import { prove, shared } from './proof/thread.ts';
import { versionJson } from './stored-json.ts';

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

/**
 * The planned version with what is published before it, so that its date does not undo that. Ask it before the
 * transaction that publishes, which then finds it done.
 */
export async function carriedPlan(
  services: Services,
  next: Items,
): Promise<{ items: Items; overruled: string[] } | undefined> {
  const [head, plan] = [await liveVersion(services), await plannedVersion(services)];
  if (!plan) return undefined;
  const live = itemsOf(await readVersion(services, head?.id ?? 0));
  const planned = itemsOf(await readVersion(services, plan.id));
  const key = `carry ${head?.hash} ${revisionOfAll(next)} ${plan.hash}`;
  const { changes, overruled } = await shared(services, key, () => prove('carry', live, next, planned)).result;
  return {
    items: withItems(planned, changes, changes.keys()),
    overruled: overruled.map((item) => titleOf(item, next.get(item) ?? live.get(item))),
  };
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
    .values({ ...fields, data: await versionJson(catalogue), hash: revisionOfAll(itemsOf(catalogue)) })
    .returning('id')
    .executeTakeFirstOrThrow();
  return id;
}

/** No line refers to a version before its date, so it can still be replaced. */
async function updatePlanned(tx: Services, items: Items): Promise<void> {
  const planned = await plannedVersion(tx);
  if (!planned || planned.hash === revisionOfAll(items)) return;
  const { id, hash: _, ...fields } = planned;
  await tx.db.deleteFrom('catalogue_versions').where('id', '=', id).execute();
  await insertVersion(tx, catalogueOf(items), { ...fields, created_at: timestamp(tx) });
}

/** Stores a checked catalogue as a new, immutable version, live now or from `liveAt`. */
export async function publishCatalogue(
  services: Services,
  author: Author,
  { images = {}, ...catalogue }: Catalogue,
  { note = '', liveAt, confirmed }: { note?: string; liveAt?: string; confirmed?: string[] } = {},
): Promise<Publication> {
  const items = itemsOf(catalogue);
  if (!liveAt && !services.db.isTransaction) await carriedPlan(services, items);
  const publication = await inCatalogueTurn(services, async (tx) => {
    await storeImages(tx, images);
    const live = await liveVersion(tx);
    if (!liveAt && live?.hash === revisionOfAll(items)) return { version: live.id, changed: false, overruled: [] };
    // Never before the live version, whose publisher's clock may run ahead of ours.
    const now = live && live.live_at > timestamp(tx) ? live.live_at : timestamp(tx);
    const live_at = liveAt ?? now;
    const carried = liveAt ? undefined : await carriedPlan(tx, items);
    const version = await insertVersion(tx, catalogue, { note, user_id: author?.id, live_at, created_at: now });
    if (carried) await updatePlanned(tx, carried.items);
    await record(tx, author, {
      action: 'catalogue.published',
      subject_id: version,
      details: { note, live_at, ...(confirmed?.length && { confirmed }) },
    });
    return { version, changed: true, overruled: carried?.overruled ?? [] };
  });
  afterCommit(services, 'catalogue', () => Object.assign(services.catalogues, { checkedAt: 0 }));
  return publication;
}
