import * as api from '../../../../shared/api/catalogue/admin.ts';
import { download } from '../../core/http/download.ts';
import { type Route, route } from '../../core/http/route.ts';
import { workbookFile } from '../../core/sheets/sheet-file.ts';
import { importFiles } from '../book/import-book.ts';
import { BOOK_TEXTS } from '../book/texts.ts';
import { readApart } from '../book/thread.ts';
import { nameIn } from '../items.ts';
import { readDraft } from './draft.ts';
import { checkShared, saveShared, sharedDetails } from './edit-shared.ts';

export const bookRoutes: Route[] = [
  route(api.importBook, ({ services, actor, input }) => importFiles(services, actor, input)),
  route(api.exportBook, async ({ services, input: { item }, http }) => {
    const sheets = await readApart('workbook', await readDraft(services), item);
    return download(http, await workbookFile(sheets, item ? nameIn(item) : BOOK_TEXTS.workbook));
  }),
  route(api.getSharedItem, async ({ services, input }) => sharedDetails(await readDraft(services), input.item)),
  route(api.saveSharedItem, ({ services, actor, input }) => saveShared(services, actor, input)),
  route(api.checkSharedItem, ({ services, input }) => checkShared(services, input.item)),
];
