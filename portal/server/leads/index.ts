import { mayEnter } from '../../../shared/api/access.ts';
import { SUCCESS } from '../../../shared/api/fields.ts';
import { getCheckoutTicket, requestQuote } from '../../../shared/api/leads/checkout.ts';
import * as api from '../../../shared/api/leads/leads.ts';
import { countOpenLeads } from '../../../shared/api/leads/open-count.ts';
import type { ServerArea } from '../core/area.ts';
import { inTransaction } from '../core/db/transaction.ts';
import { download } from '../core/http/download.ts';
import { invalid } from '../core/http/errors.ts';
import { parse } from '../core/http/input.ts';
import { once } from '../core/http/once.ts';
import { route } from '../core/http/route.ts';
import { admitShop } from '../shops/embed/admit-shop.ts';
import { announceTask } from './announce.ts';
import { checkOut } from './check-out.ts';
import { createLead } from './create-lead.ts';
import { countOpen, pageOfLeads, readLead } from './read-leads.ts';
import { leadPdf } from './request-pdf.ts';
import { texts } from './texts.ts';
import { issueTicket, TICKET_WAIT_MS } from './ticket.ts';
import { changeLead } from './update-lead.ts';

export const leads: ServerArea = {
  tasks: [announceTask],
  files: {
    lead: (_, actor, file) => !!actor && mayEnter(actor, 'leads') && actor.company?.id === file.company_id,
  },
  routes: [
    route(getCheckoutTicket, async ({ services, http, input }) => {
      const { key } = await admitShop(services, http, input.shop);
      return { ticket: issueTicket(services, key), wait_ms: TICKET_WAIT_MS };
    }),
    route(requestQuote, checkOut),
    route(api.listLeads, ({ services, actor, input }) => pageOfLeads(services, actor.company.id, input)),
    route(countOpenLeads, async ({ services, actor }) => ({ count: await countOpen(services, actor.company.id) })),
    route(api.getLead, ({ services, actor, input }) => readLead(services, actor.company.id, input.id)),
    route(api.getLeadPdf, async ({ services, actor, http, input }) =>
      download(http, await leadPdf(services, actor.company.id, input.id)),
    ),
    route(api.enterLead, (call) => {
      const { actor, input } = call;
      if (!input.phone_number && !input.email) throw invalid('phone_number', texts.unreachable);
      const { source = 'phone', comment } = input;
      return once(call, (tx) =>
        createLead(tx, actor, { company_id: actor.company.id, source, comment, customer: input }),
      );
    }),
    route(api.updateLead, async ({ services, actor, input }) => {
      const changes = input.lead ?? parse(api.LeadChanges, input);
      await inTransaction(services, (tx) => changeLead(tx, actor, changes));
      return readLead(services, actor.company.id, changes.id);
    }),
    route(api.setLeadStatus, async ({ services, actor, input }) => {
      await inTransaction(services, (tx) => changeLead(tx, actor, input));
      return SUCCESS;
    }),
  ],
};
