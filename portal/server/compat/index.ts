import { getUserRoles } from '../../../shared/api/accounts/session.ts';
import { getAssemblyStatus } from '../../../shared/api/assembly/assembly.ts';
import { getHomePage } from '../../../shared/api/content/pages.ts';
import { getCustomer } from '../../../shared/api/customers/customers.ts';
import { SUCCESS } from '../../../shared/api/fields.ts';
import { assignLead } from '../../../shared/api/leads/leads.ts';
import { getAnswers, saveAnswers, updateQuoteCustomer } from '../../../shared/api/quotes/quotes.ts';
import { countJobs } from '../assembly/list-jobs.ts';
import { menuFor } from '../content/menu.ts';
import { toContentPage } from '../content/pages.ts';
import { texts } from '../content/texts.ts';
import type { ServerArea } from '../core/area.ts';
import { inTransaction } from '../core/db/transaction.ts';
import { route } from '../core/http/route.ts';
import { readCustomer } from '../customers/customers.ts';
import { linkOrder } from '../orders/link-order.ts';
import { readQuote } from '../quotes/read-quote.ts';
import { ownQuote } from '../quotes/stored-quote.ts';
import { updateQuote, updateQuotePart } from '../quotes/update-quote.ts';
import { photoRoutes } from './photos.ts';
import { quoteLineRoutes } from './quote-lines.ts';

/** Released routes that no screen calls. Each translates to a use case of an area, and holds no rule of its own. */
export const compat: ServerArea = {
  routes: [
    route(getUserRoles, ({ actor }) => actor.roles),
    route(getHomePage, async ({ services, actor }) =>
      toContentPage({ title: texts.home, subtitle: '', content: '' }, await menuFor(services, actor)),
    ),
    route(assignLead, async ({ services, actor, input }) => {
      await inTransaction(services, (tx) => linkOrder(tx, actor, input.order_id, input.lead_id));
      return { ...SUCCESS, id: input.lead_id };
    }),
    route(getCustomer, ({ services, actor, input }) => readCustomer(services, actor.company.id, input.id)),
    route(updateQuoteCustomer, async ({ services, actor, input: { order_id: id, ...edit } }) => {
      const { customer_id, version } = await updateQuotePart(services, actor, 'customer', { ...edit, id });
      return { id: customer_id, version };
    }),
    route(
      getAnswers,
      async ({ services, actor, input }) => (await readQuote(services, ownQuote(actor, input.id))).question_answers,
    ),
    route(saveAnswers, ({ services, actor, input: { quotation_id, answers, ...basis } }) =>
      updateQuote(services, actor, { ...basis, id: quotation_id, question_answers: answers }),
    ),
    route(getAssemblyStatus, ({ services, actor }) => countJobs(services, actor)),
    ...quoteLineRoutes,
    ...photoRoutes,
  ],
};
