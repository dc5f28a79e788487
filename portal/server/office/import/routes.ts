import * as api from '../../../../shared/api/office/dealer-import.ts';
import { inTransaction, lock } from '../../core/db/transaction.ts';
import { download } from '../../core/http/download.ts';
import { type Call, type Route, route } from '../../core/http/route.ts';
import { readingSheet } from '../../core/sheets/refusal.ts';
import type { importOrders } from './import-orders.ts';
import { EXAMPLES, texts } from './texts.ts';

/** Imports take turns and skip what is there, so one that is sent twice adds its records once. */
function runImport(
  { services, actor, input: { file, ...options } }: Call<typeof api.importOrders>,
  load: () => Promise<typeof importOrders>,
): Promise<api.ImportResult> {
  return readingSheet(async () => {
    const sheets = await (await import('../../core/sheets/read.ts')).readSheets(file);
    const work = await load();
    return inTransaction(services, async (tx) => {
      await lock(tx, 'import');
      return work(tx, actor, sheets, options);
    });
  });
}

// The spreadsheet libraries load when they are first needed, which keeps them out of the server's start.
export const importRoutes: Route[] = [
  route(api.importDealers, (call) => runImport(call, async () => (await import('./import-dealers.ts')).importDealers)),
  route(api.importOrders, (call) => runImport(call, async () => (await import('./import-orders.ts')).importOrders)),
  route(api.getImportExample, async ({ http, input: { kind } }) => {
    const { sheetFile } = await import('../../core/sheets/sheet-file.ts');
    return download(http, await sheetFile(EXAMPLES[kind], texts.exampleNames[kind]));
  }),
];
