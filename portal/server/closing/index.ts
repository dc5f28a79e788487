import * as api from '../../../shared/api/closing/closing.ts';
import { SUCCESS } from '../../../shared/api/fields.ts';
import type { ServerArea } from '../core/area.ts';
import { download } from '../core/http/download.ts';
import { route } from '../core/http/route.ts';
import { keptSignatures } from '../quotes/kept-signatures.ts';
import { readQuote } from '../quotes/read-quote.ts';
import { ownQuote } from '../quotes/stored-quote.ts';
import { confirmationPdf } from './confirmation.ts';
import { followSale, loadSale } from './measuring/read-measuring.ts';
import { measuringRoutes } from './measuring/routes.ts';
import { readClosing } from './read-closing.ts';
import { atHomeRoutes } from './sign-at-home.ts';
import { keepSignatures, signOnSite } from './sign-on-site.ts';
import { warnAdviser } from './warn-adviser.ts';

export const closing: ServerArea = {
  on: {
    'order.revised': warnAdviser,
    async 'order.priced'(tx, _, { subject_id, company_id }) {
      const sold = await tx.db
        .selectFrom('closings')
        .select('order_id')
        .where('order_id', '=', subject_id ?? 0)
        .executeTakeFirst();
      if (sold && company_id) await followSale(tx, await loadSale(tx, company_id, sold.order_id));
    },
  },
  routes: [
    route(api.getSignatures, async ({ services, actor, input }) =>
      keptSignatures(services, await readQuote(services, ownQuote(actor, input.id))),
    ),
    route(api.saveSignatures, (call) => keepSignatures(call, call.input).then(() => SUCCESS)),
    route(api.confirmQuote, (call) => signOnSite(call, call.input)),
    route(api.getClosing, ({ services, actor, input }) => readClosing(services, ownQuote(actor, input.id))),
    route(api.getConfirmationPdf, async ({ services, actor, input, http }) =>
      download(http, await confirmationPdf(services, ownQuote(actor, input.id))),
    ),
    ...atHomeRoutes,
    ...measuringRoutes,
  ],
};
