import { exportBookkeeping } from '../../../../shared/api/payments/bookkeeping.ts';
import type { ServerArea } from '../../core/area.ts';
import { download } from '../../core/http/download.ts';
import { invalid } from '../../core/http/errors.ts';
import { route } from '../../core/http/route.ts';
import { workbookFile } from '../../core/sheets/sheet-file.ts';
import { readBooks } from './read-books.ts';
import { sheetsOf } from './sheets.ts';
import { texts } from './texts.ts';

export const bookkeeping: ServerArea = {
  routes: [
    route(exportBookkeeping, async ({ services, actor, input, http }) => {
      if (input.date_to < input.date_from) throw invalid('date_to', texts.backwards);
      const books = await readBooks(services, actor.company.id, input);
      const sheets = sheetsOf(books, texts.title(actor.company.name, input));
      return download(http, await workbookFile(sheets, texts.fileName(input)));
    }),
  ],
};
