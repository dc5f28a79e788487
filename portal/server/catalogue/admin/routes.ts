import * as api from '../../../../shared/api/catalogue/admin.ts';
import { SUCCESS } from '../../../../shared/api/fields.ts';
import { partsOf } from '../../../../shared/pricing/book.ts';
import { findGrid, gridRules, gridTitle } from '../../../../shared/pricing/grid.ts';
import { download } from '../../core/http/download.ts';
import { found } from '../../core/http/errors.ts';
import { type Route, route } from '../../core/http/route.ts';
import { readingSheet } from '../../core/sheets/refusal.ts';
import { sheetFile } from '../../core/sheets/sheet-file.ts';
import { revisionOf } from '../items.ts';
import { partRows } from '../parts-sheet.ts';
import { gridRows, rulesUsing } from '../write-folder.ts';
import { exportArchive, importArchive } from './archive.ts';
import { bookRoutes } from './book-routes.ts';
import { discardChanges, removeItem } from './change-items.ts';
import { readDraft } from './draft.ts';
import { gridDetails, readUploadedGrid, replaceGrids, saveGrid } from './edit-grid.ts';
import { changePart, importPartsFile, listParts } from './edit-parts.ts';
import { saveProduct } from './edit-product.ts';
import { checkChanges, publishChanges } from './publish-draft.ts';
import { raiseItems } from './raise-prices.ts';
import { readOverview } from './read-overview.ts';
import { replayed } from './replayed.ts';
import { uploadImage } from './upload-image.ts';
import { listVersions, restoreVersion, versionChanges, withdrawVersion } from './versions.ts';

const done = (work: Promise<void>): Promise<typeof SUCCESS> => work.then(() => SUCCESS);

export const adminRoutes: Route[] = [
  ...bookRoutes,
  route(api.getCatalogueDraft, ({ services }) => readOverview(services)),
  route(api.removeDraftItem, ({ services, actor, input }) => done(removeItem(services, actor, input))),
  route(api.raisePrices, (call) => replayed(call, () => done(raiseItems(call.services, call.actor, call.input)))),
  route(api.discardDraft, ({ services, actor, input }) => done(discardChanges(services, actor, input.items))),

  route(api.getDraftProduct, async ({ services, input }) => {
    const { catalogue } = await readDraft(services);
    const { products, grids, lists, tables } = catalogue;
    const product = found(products.find(({ slug }) => slug === input.slug));
    const units = Object.fromEntries(products.flatMap(gridRules).map(({ grid, unit }) => [grid, unit]));
    return {
      product,
      revision: revisionOf(product),
      grids,
      units,
      charges: (catalogue.charges ?? []).flatMap(({ label = '…', products }, index) =>
        products?.includes(product.slug) === false ? [] : { index, label },
      ),
      book: { lists, tables, parts: partsOf(product, catalogue) },
    };
  }),
  route(api.saveDraftProduct, ({ services, actor, input }) => saveProduct(services, actor, input)),
  route(api.uploadCatalogueImage, async ({ services, actor, input }) => ({
    address: await uploadImage(services, actor, input.file),
  })),

  route(api.getDraftGrid, async ({ services, input }) => gridDetails(await readDraft(services), input.name)),
  route(api.saveDraftGrid, ({ services, actor, input }) => saveGrid(services, actor, input)),
  route(api.saveDraftGrids, ({ services, actor, input }) => done(replaceGrids(services, actor, input.grids))),
  route(api.previewGrid, ({ input }) => readUploadedGrid(input)),
  route(api.exportDraftGrid, async ({ services, input: { name }, http }) => {
    const { catalogue } = await readDraft(services);
    const rows = gridRows(found(findGrid(catalogue.grids, name)), rulesUsing(catalogue, name));
    return download(http, await sheetFile(rows, gridTitle(name)));
  }),

  route(api.listDraftParts, async ({ services, input }) => listParts(await readDraft(services), input)),
  route(api.saveDraftPart, ({ services, actor, input }) => done(changePart(services, actor, input, input))),
  route(api.removeDraftPart, ({ services, actor, input }) => done(changePart(services, actor, input))),
  route(api.importParts, ({ services, actor, input }) => importPartsFile(services, actor, input)),
  route(api.exportDraftParts, async ({ services, http }) =>
    download(http, await sheetFile(partRows((await readDraft(services)).catalogue.parts), 'onderdelen')),
  ),

  route(api.checkDraft, ({ services, input }) => checkChanges(services, input.items)),
  route(api.publishDraft, (call) => replayed(call, () => publishChanges(call.services, call.actor, call.input))),
  route(api.listVersions, ({ services, input }) => listVersions(services, input)),
  route(api.getVersionChanges, ({ services, input }) => versionChanges(services, input.id)),
  route(api.restoreVersion, (call) =>
    replayed(call, () => restoreVersion(call.services, call.actor, call.input.id, call.input.live_version)),
  ),
  route(api.withdrawVersion, ({ services, actor, input }) => done(withdrawVersion(services, actor, input.id))),
  route(api.exportCatalogue, async ({ services, input, http }) =>
    download(http, await exportArchive(services, input.version)),
  ),
  route(api.importCatalogue, ({ services, actor, input }) => readingSheet(() => importArchive(services, actor, input))),
];
