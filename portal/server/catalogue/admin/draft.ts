import type { Seen } from '../../../../shared/api/catalogue/admin.ts';
import type { Catalogue } from '../../../../shared/pricing/catalogue.ts';
import { bit } from '../../core/db/values.ts';
import { conflict } from '../../core/http/errors.ts';
import { type Author, record } from '../../core/record.ts';
import { type Services, timestamp } from '../../core/services.ts';
import {
  catalogueOf,
  type Item,
  type Items,
  isParts,
  itemsOf,
  learnRevision,
  revisionOf,
  titleOf,
  withItems,
} from '../items.ts';
import { type CatalogueCache, liveCatalogue, readVersion } from '../live.ts';
import { mergeItem } from '../merge.ts';
import { inCatalogueTurn } from '../publish.ts';
import { itemJson, readStored } from '../stored-json.ts';
import type { DraftTable } from '../tables.ts';
import { texts } from './texts.ts';

type Row = Omit<DraftTable, 'data'>;

/** The one draft that all editors share: the live catalogue, with the changed items laid over it. */
export interface Draft {
  liveVersion: number;
  live: Items;
  items: Items;
  catalogue: Catalogue;
  /** By item; only those that differ from the live ones. */
  rows: Map<string, Row>;
}

/** The items of the last reading by revision, so that 20,000 parts are not parsed for each keystroke in a product. */
const parsed = new WeakMap<CatalogueCache, Map<string, Item>>();

async function readItem(tx: Services, { item, revision }: Row): Promise<Item | undefined> {
  const known = parsed.get(tx.catalogues)?.get(revision);
  if (known) return known;
  const { data } = await tx.db
    .selectFrom('catalogue_drafts')
    .select('data')
    .where('item', '=', item)
    .executeTakeFirstOrThrow();
  const read = data ? await readStored(data) : undefined;
  await learnRevision(read);
  return read;
}

/** Keeps a row only for as long as it differs from the live item. */
async function writeItem(tx: Services, live: Items, row: Row, item: Item | undefined): Promise<boolean> {
  await tx.db.deleteFrom('catalogue_drafts').where('item', '=', row.item).execute();
  if (row.revision === revisionOf(live.get(row.item))) return false;
  await tx.db
    .insertInto('catalogue_drafts')
    .values({ ...row, data: item ? await itemJson(item) : null })
    .execute();
  if (item && isParts(item)) parsed.get(tx.catalogues)?.set(row.revision, item);
  return true;
}

/** Reads the draft in the catalogue's turn. A change that was begun on an older version first takes in what went live since. */
export function withDraft<T>(services: Services, work: (draft: Draft, tx: Services) => T | Promise<T>): Promise<T> {
  return inCatalogueTurn(services, async (tx) => {
    const { version, data } = await liveCatalogue(tx);
    const live = itemsOf(data);
    await learnRevision(data.parts);
    const stored = await tx.db
      .selectFrom('catalogue_drafts')
      .select(['item', 'revision', 'base_version', 'overrules', 'user_id', 'updated_at'])
      .execute();
    const bases = new Map<number, Items>();
    const rows = new Map<string, Row>();
    const changed = new Map<string, Item | undefined>();
    for (let row of stored) {
      let item = await readItem(tx, row);
      if (row.base_version !== version) {
        const base = bases.get(row.base_version) ?? itemsOf(await readVersion(tx, row.base_version));
        bases.set(row.base_version, base);
        const { result, clash } = mergeItem(base.get(row.item), item, live.get(row.item));
        item = result;
        row = { ...row, revision: revisionOf(item), base_version: version, overrules: bit(clash || !!row.overrules) };
        if (!(await writeItem(tx, live, row, item))) continue;
      }
      rows.set(row.item, row);
      changed.set(row.item, item);
    }
    parsed.set(
      tx.catalogues,
      new Map([...changed.values()].flatMap((item) => (item ? [[revisionOf(item), item]] : []))),
    );
    const items = withItems(live, changed, changed.keys());
    return work({ liveVersion: version, live, items, catalogue: catalogueOf(items), rows }, tx);
  });
}

export function readDraft(services: Services): Promise<Draft> {
  return withDraft(services, (draft) => draft);
}

/** Refuses to go on from anything but what the editor saw. */
export function expectSeen({ items, live }: Draft, seen: Seen): void {
  for (const { item, revision } of seen) {
    if (revisionOf(items.get(item)) === revision) continue;
    throw conflict(texts.changedMeanwhile(titleOf(item, items.get(item) ?? live.get(item))));
  }
}

/** Writes items to the draft, inside `withDraft`. Undefined removes one from the catalogue. */
export async function changeDraft(
  tx: Services,
  author: Author,
  draft: Draft,
  changes: Iterable<[key: string, item: Item | undefined]>,
): Promise<void> {
  for (const [key, item] of changes) {
    const row: Row = {
      item: key,
      revision: revisionOf(item),
      base_version: draft.liveVersion,
      overrules: draft.rows.get(key)?.overrules ?? 0,
      user_id: author?.id ?? null,
      updated_at: timestamp(tx),
    };
    await writeItem(tx, draft.live, row, item);
  }
}

/** Changes one item. A form saves as one types, so the log gets a row only when another editor takes the item up. */
export async function editItem(
  tx: Services,
  author: Author,
  draft: Draft,
  item: string,
  next: Item | undefined,
): Promise<void> {
  if (revisionOf(next) === revisionOf(draft.items.get(item))) return;
  await changeDraft(tx, author, draft, [[item, next]]);
  if (next && draft.rows.get(item)?.user_id === author?.id) return;
  await record(tx, author, { action: next ? 'catalogue.edited' : 'catalogue.removed', details: { item } });
}

/**
 * Saves over the revision that the editor saw. Saving the same again, after a lost answer, is no conflict. A conflict
 * has the item as it is now, for the editor to join with.
 */
export async function saveItem(
  tx: Services,
  author: Author,
  draft: Draft,
  seen: Seen[number],
  next: Item,
): Promise<{ revision: string }> {
  const content = draft.items.get(seen.item);
  const revision = revisionOf(content);
  if (revision !== revisionOf(next) && revision !== seen.revision) {
    const title = titleOf(seen.item, content ?? draft.live.get(seen.item));
    throw conflict(texts.changedMeanwhile(title), content && { current: { content, revision } });
  }
  await editItem(tx, author, draft, seen.item, next);
  return { revision: revisionOf(next) };
}
