import * as api from '../../../../shared/api/office/dealer-import.ts';
import { getImportProgress } from '../../../../shared/api/progress.ts';
import { download } from '../../core/http/download.ts';
import { type Route, route } from '../../core/http/route.ts';
import { runImport } from './run-import.ts';
import { importProgress } from './store-plan.ts';
import { EXAMPLES, texts } from './texts.ts';

export const importRoutes: Route[] = [
  route(api.importDealers, ({ services, actor, input }) => runImport(services, actor, 'dealers', input)),
  route(api.importOrders, ({ services, actor, input }) => runImport(services, actor, 'orders', input)),
  route(getImportProgress, ({ actor }) => importProgress(actor)),
  route(api.getImportExample, async ({ http, input: { kind } }) => {
    const { sheetFile } = await import('../../core/sheets/sheet-file.ts');
    return download(http, await sheetFile(EXAMPLES[kind], texts.exampleNames[kind]));
  }),
];
