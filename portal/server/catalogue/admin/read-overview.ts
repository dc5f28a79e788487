import { type CatalogueOverview, gridItem, PARTS_ITEM, productItem } from '../../../../shared/api/catalogue/admin.ts';
import { readProduct } from '../../../../shared/catalogue/read-product.ts';
import { describeDrawing } from '../../../../shared/drawing/describe.ts';
import { gridRules, suspectCells } from '../../../../shared/pricing/grid.ts';
import { fullName } from '../../../../shared/text/names.ts';
import type { Services } from '../../core/services.ts';
import { usesOf } from '../grid-uses.ts';
import { revisionOf, revisionOfAll, titleOf } from '../items.ts';
import { plannedVersion } from '../live.ts';
import { describeChanges, stateOf } from './describe-changes.ts';
import { readDraft } from './draft.ts';
import { sheetRows } from './edit-shared.ts';

export async function authorNames({ db }: Services, ids: (number | null)[]): Promise<Map<number | null, string>> {
  const known = [...new Set(ids)].filter((id) => id !== null);
  if (known.length === 0) return new Map();
  const users = await db
    .selectFrom('users')
    .select(['id', 'first_name', 'last_name'])
    .where('id', 'in', known)
    .execute();
  return new Map(users.map((user) => [user.id, fullName(user)]));
}

export async function readOverview(services: Services): Promise<CatalogueOverview> {
  const draft = await readDraft(services);
  const { liveVersion, live, items, catalogue, rows } = draft;
  const planned = await plannedVersion(services);
  const authors = await authorNames(
    services,
    [...rows.values()].map(({ user_id }) => user_id),
  );
  return {
    revision: revisionOfAll(items),
    live_version: liveVersion,
    planned: planned ? { id: planned.id, live_at: planned.live_at } : null,
    changes: (await describeChanges(live, items)).flatMap((change) => {
      const row = rows.get(change.item);
      if (!row) return [];
      const { revision, updated_at, user_id, overrules } = row;
      return { ...change, revision, updated_at, author: authors.get(user_id) ?? null, overrules: overrules === 1 };
    }),
    products: catalogue.products.map((product) => {
      const item = productItem(product.slug);
      const sound = readProduct(product).product;
      return {
        slug: product.slug,
        title: titleOf(item, product),
        revision: revisionOf(product),
        state: stateOf(live.get(item), product),
        steps: product.features.length,
        grids: [...new Set(gridRules(product).map(({ grid }) => String(grid)))],
        image_path: sound?.image_path ?? null,
        drawing: sound && describeDrawing(sound, {}),
      };
    }),
    grids: Object.entries(catalogue.grids)
      .sort(([a], [b]) => a.localeCompare(b, 'nl', { numeric: true }))
      .map(([name, grid]) => ({
        name,
        revision: revisionOf(grid),
        state: stateOf(live.get(gridItem(name)), grid),
        rows: grid.rows.length,
        columns: grid.columns.length,
        suspects: suspectCells(grid).length,
        used_by: usesOf(catalogue, name).map(({ title }) => title),
      })),
    sheets: sheetRows(draft),
    parts: { count: catalogue.parts.length, revision: revisionOf(items.get(PARTS_ITEM)) },
  };
}
