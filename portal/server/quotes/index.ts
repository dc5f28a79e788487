import { SUCCESS } from '../../../shared/api/fields.ts';
import { fileUrl } from '../../../shared/api/files.ts';
import * as lineApi from '../../../shared/api/quotes/quote-lines.ts';
import * as api from '../../../shared/api/quotes/quotes.ts';
import type { ServerArea } from '../core/area.ts';
import { once } from '../core/http/once.ts';
import { route } from '../core/http/route.ts';
import { acceptLines } from '../lines/accept-lines.ts';
import { pricingFor } from '../lines/pricing.ts';
import { addLines, changeLines, refreshLines, removeLines } from './change-lines.ts';
import { copyQuote, createQuote, quoteFromLead } from './create-quote.ts';
import { deleteQuote, rejectQuote } from './end-quote.ts';
import { quoteFileRules } from './files.ts';
import { followMail } from './follow-mail.ts';
import { listQuotes } from './list-quotes.ts';
import { advisers, assemblyPartners } from './people.ts';
import { askQuotePrice, decideQuotePrice } from './price-quote.ts';
import { previewQuote } from './quote-pdf.ts';
import { readQuote } from './read-quote.ts';
import { followPlannedPrices, followPrices, totalsTask } from './refresh-totals.ts';
import { sendQuote } from './send-quote.ts';
import { settingsRoutes } from './settings.ts';
import { ownQuote } from './stored-quote.ts';
import { texts } from './texts.ts';
import { readTimeline } from './timeline.ts';
import { updateQuote } from './update-quote.ts';
import { wholeQuote } from './whole-quote.ts';

const created = ({ id }: { id: number }): { id: number; order_id: number } => ({ id, order_id: id });

export const quotes: ServerArea = {
  files: quoteFileRules,
  on: { ...followMail, ...followPrices },
  tasks: [totalsTask],
  routines: [followPlannedPrices],
  routes: [
    route(api.createQuote, (call) =>
      once(call, async (tx) => {
        const lines = await acceptLines(await pricingFor(tx, call.actor), call.input.lines ?? [], {
          basis: 'consumer_cents',
        });
        return created(await createQuote(tx, call.actor, { lines, source: lines.length ? 'cart' : undefined }));
      }),
    ),
    route(api.createQuoteFromLead, (call) =>
      once(call, (tx) => quoteFromLead(tx, call.actor, call.input.lead).then(created)),
    ),
    route(api.copyQuote, (call) => once(call, (tx) => copyQuote(tx, call.actor, call.input.id).then(created))),
    route(api.listQuotes, ({ services, actor, input }) => listQuotes(services, actor.company.id, input)),
    route(api.listAdvisers, ({ services, actor }) => advisers(services, actor.company.id)),
    route(api.listAssemblyPartners, ({ services, actor }) => assemblyPartners(services, actor.company.id)),
    route(api.getQuote, async ({ services, actor, input }) =>
      wholeQuote(services, await readQuote(services, ownQuote(actor, input.id))),
    ),
    route(api.getTimeline, ({ services, actor, input }) => readTimeline(services, ownQuote(actor, input.id))),
    route(api.updateQuote, ({ services, actor, input }) => updateQuote(services, actor, input)),
    route(api.refreshQuote, ({ services, actor, input }) => refreshLines(services, actor, input)),
    route(api.askQuotePrice, ({ services, actor, input }) => askQuotePrice(services, actor, input.id)),
    route(api.decideQuotePrice, ({ services, actor, input }) => decideQuotePrice(services, actor, input)),
    route(api.deleteQuote, ({ services, actor, input }) => deleteQuote(services, actor, input.id).then(() => SUCCESS)),
    route(api.previewQuote, async ({ services, actor, input }) => {
      const quote = await readQuote(services, ownQuote(actor, input.orderId));
      return { public_path: fileUrl(await previewQuote(services, quote)), fingerprint: quote.fingerprint };
    }),
    route(api.sendQuote, sendQuote),
    route(api.rejectQuote, async ({ services, actor, input }) => {
      await rejectQuote(services, actor, ownQuote(actor, input.id), input.reason);
      return { ...SUCCESS, message: texts.rejected };
    }),
    route(lineApi.addQuoteLines, ({ services, actor, input }) => addLines(services, actor, input, input.lines)),
    route(lineApi.changeQuoteLines, ({ services, actor, input }) => changeLines(services, actor, input, input.lines)),
    route(lineApi.removeQuoteLines, ({ services, actor, input }) => removeLines(services, actor, input, input.ids)),
    ...settingsRoutes,
  ],
};
