import * as api from '../../../shared/api/closing/closing.ts';
import { SUCCESS } from '../../../shared/api/fields.ts';
import type { ServerArea } from '../core/area.ts';
import { download } from '../core/http/download.ts';
import { route } from '../core/http/route.ts';
import type { Happening } from '../core/record.ts';
import type { Services } from '../core/services.ts';
import { keptSignatures } from '../quotes/kept-signatures.ts';
import { readQuote } from '../quotes/read-quote.ts';
import { ownQuote } from '../quotes/stored-quote.ts';
import { confirmationPdf } from './confirmation.ts';
import { followSale, loadSale, type Sale } from './measuring/read-measuring.ts';
import { measuringRoutes } from './measuring/routes.ts';
import { presentClosing } from './present-closing.ts';
import { atHomeRoutes } from './sign-at-home.ts';
import { keepSignatures, signOnSite } from './sign-on-site.ts';
import { statementPdf } from './statement.ts';
import { warnIfLate, warnOfCancellation, warnOfRevision } from './warn-adviser.ts';

/** Nothing for an order that came from no quote. */
async function saleIn(tx: Services, { subject_id, company_id }: Happening): Promise<Sale | undefined> {
  const closing = tx.db.selectFrom('closings').select('order_id');
  const sold = await closing.where('order_id', '=', subject_id ?? 0).executeTakeFirst();
  return sold && company_id ? loadSale(tx, company_id, sold.order_id) : undefined;
}

export const closing: ServerArea = {
  attachments: { statement_id: (services, id) => statementPdf(services, { companyId: null, id }) },
  on: {
    async 'order.revised'(tx, author, happening) {
      const sale = await saleIn(tx, happening);
      if (sale) await warnOfRevision(tx, sale, author);
    },
    async 'order.status_changed'(tx, _, happening) {
      const sale = happening.details?.status === 'Geannuleerd' && (await saleIn(tx, happening));
      if (sale) await warnOfCancellation(tx, sale, happening.details?.from);
    },
    async 'order.supplier_changed'(tx, _, happening) {
      const sale = !!happening.details?.delivery_date_isp && (await saleIn(tx, happening));
      if (sale) await warnIfLate(tx, sale);
    },
    async 'order.priced'(tx, _, happening) {
      const sale = await saleIn(tx, happening);
      if (sale) await followSale(tx, sale);
    },
  },
  routes: [
    route(api.getSignatures, async ({ services, actor, input }) =>
      keptSignatures(services, await readQuote(services, ownQuote(actor, input.id))),
    ),
    route(api.saveSignatures, (call) => keepSignatures(call, call.input).then(() => SUCCESS)),
    route(api.confirmQuote, (call) => signOnSite(call, call.input)),
    route(api.getClosing, ({ services, actor, input }) => presentClosing(services, ownQuote(actor, input.id))),
    route(api.getConfirmationPdf, async ({ services, actor, input, http }) =>
      download(http, await confirmationPdf(services, ownQuote(actor, input.id))),
    ),
    route(api.getStatementPdf, async ({ services, actor, input, http }) =>
      download(http, await statementPdf(services, ownQuote(actor, input.id))),
    ),
    ...atHomeRoutes,
    ...measuringRoutes,
  ],
};
