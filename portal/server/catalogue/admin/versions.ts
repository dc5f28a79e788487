import type { Change, VersionRow } from '../../../../shared/api/catalogue/admin.ts';
import type { AmountRow, listChangedAmounts } from '../../../../shared/api/catalogue/proof.ts';
import type { InputOf } from '../../../../shared/api/endpoint.ts';
import type { Page } from '../../../../shared/api/fields.ts';
import { type ListInput, listPage, pageOf } from '../../core/db/list.ts';
import { conflict, found } from '../../core/http/errors.ts';
import { type Author, record } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import { changedKeys, type Items, itemsOf } from '../items.ts';
import { liveVersion, plannedVersion, readVersion } from '../live.ts';
import { joinPlan } from '../merge.ts';
import { prove } from '../proof/thread.ts';
import { carriedPlan, publishCatalogue } from '../publish.ts';
import { describeChanges } from './describe-changes.ts';
import { changeDraft, withDraft } from './draft.ts';
import { expectLive, expectNoErrors, type Published } from './publish-draft.ts';
import { authorNames } from './read-overview.ts';
import { checkItems } from './review.ts';
import { texts } from './texts.ts';

export async function listVersions(services: Services, input: ListInput): Promise<Page<VersionRow>> {
  const [live, planned] = [await liveVersion(services), await plannedVersion(services)];
  const query = services.db.selectFrom('catalogue_versions').select(['id', 'note', 'user_id', 'live_at']);
  const page = await listPage(query, input, { sorts: { live_at: 'live_at' }, id: 'id' }, (row) => row);
  const authors = await authorNames(
    services,
    page.data.map(({ user_id }) => user_id),
  );
  const data = page.data.map(
    ({ user_id, ...row }): VersionRow => ({
      ...row,
      author: authors.get(user_id) ?? null,
      status: row.id === live?.id ? 'live' : row.id === planned?.id ? 'planned' : 'past',
    }),
  );
  return { ...page, data };
}

export async function findVersion({ db }: Services, id: number): Promise<{ live_at: string }> {
  return found(await db.selectFrom('catalogue_versions').select('live_at').where('id', '=', id).executeTakeFirst());
}

/** The version before this one, and this one. */
async function versionStep(services: Services, id: number): Promise<[Items, Items]> {
  const { live_at } = await findVersion(services, id);
  const previous = await services.db
    .selectFrom('catalogue_versions')
    .select('id')
    .where((eb) => eb('live_at', '<', live_at).or(eb('live_at', '=', live_at).and('id', '<', id)))
    .orderBy('live_at', 'desc')
    .orderBy('id', 'desc')
    .limit(1)
    .executeTakeFirst();
  return [itemsOf(await readVersion(services, previous?.id ?? 0)), itemsOf(await readVersion(services, id))];
}

export async function versionChanges(services: Services, id: number): Promise<Change[]> {
  return describeChanges(...(await versionStep(services, id)));
}

export async function changedAmounts(
  services: Services,
  { item, version, search = '', page = 1, per_page = 25 }: InputOf<typeof listChangedAmounts>,
): Promise<Page<AmountRow>> {
  const [before, after] = version
    ? await versionStep(services, version)
    : await withDraft(services, ({ live, items }): [Items, Items] => [live, items]);
  const { rows, total } = await prove('amounts', before, after, item, search, [(page - 1) * per_page, page * per_page]);
  return pageOf(rows, total, page, per_page);
}

/** History is never rewritten: the earlier version comes back as a new one. */
export async function restoreVersion(
  services: Services,
  author: Author,
  id: number,
  seenLive: number,
): Promise<Published> {
  await findVersion(services, id);
  const catalogue = await readVersion(services, id);
  const items = itemsOf(catalogue);
  expectNoErrors(await checkItems(services, items));
  await carriedPlan(services, items);
  return withDraft(services, async (draft, tx) => {
    expectLive(draft, seenLive);
    if ((await plannedVersion(tx))?.id === id) throw conflict(texts.notPast);
    const { version, changed, overruled } = await publishCatalogue(tx, author, catalogue, { note: texts.restored(id) });
    if (!changed) throw conflict(texts.sameAsLive);
    return { version, overruled };
  });
}

export function withdrawVersion(services: Services, author: Author, id: number): Promise<void> {
  return withDraft(services, async (draft, tx) => {
    if ((await plannedVersion(tx))?.id !== id) throw conflict(texts.notPlanned);
    const { items, clashes } = joinPlan(draft.live, itemsOf(await readVersion(tx, id)), draft.items, 'edit');
    await changeDraft(
      tx,
      author,
      draft,
      changedKeys(draft.items, items).map((key) => [key, items.get(key)]),
    );
    // The review then asks whether the draft's amount was meant to replace the plan's.
    for (const item of clashes) {
      await tx.db.updateTable('catalogue_drafts').set({ overrules: 1 }).where('item', '=', item).execute();
    }
    await tx.db.deleteFrom('catalogue_versions').where('id', '=', id).execute();
    await record(tx, author, { action: 'catalogue.withdrawn', subject_id: id });
  });
}
