import { NO_CUSTOMER } from '../../../api/customers/customers.ts';
import { SUCCESS } from '../../../api/fields.ts';
import { getLead, type Lead, listLeads, setLeadStatus, updateLead } from '../../../api/leads/leads.ts';
import { getQuote } from '../../../api/quotes/quotes.ts';
import { only } from '../../../api/values.ts';
import { isLocalId } from '../../../offline/local-ids.ts';
import { changeTitles as titles } from '../texts.ts';
import { isCallTo, pathOf, reader, type StandIns, type View, writerOf } from '../types.ts';
import { pageOf } from './page-of.ts';

const writer = writerOf<Lead>();
const record = ({ id = 0 }: { id?: number }): string => pathOf(getLead, { id });

/** With the quotes that were made of it on the device, or the adviser would make another. */
function withQuotes(lead: Lead, view: View): Lead {
  const made = view.all(getQuote).filter(({ id, lead_value }) => isLocalId(id) && lead_value === lead.id);
  const quotes = [...lead.quotes, ...made.map(({ id, number, status }) => ({ id, number, status }))];
  return { ...lead, quotes };
}

const readers = [
  reader(getLead, (input, view) => {
    const lead = view.get(getLead, input);
    return lead && withQuotes(lead, view);
  }),
  reader(listLeads, ({ status, ...query }, view) =>
    pageOf(
      view.all(getLead).filter((lead) => !status || lead.status === status),
      query,
      {
        words: ({ number, product_names, customer }) => [number, product_names, ...Object.values(customer)].map(String),
      },
    ),
  ),
];

const writers = [
  writer(updateLead, {
    title: titles.lead,
    record,
    apply(lead, input) {
      const given = only(input, (name) => name in NO_CUSTOMER);
      const customer = { ...lead.customer, ...given };
      const own = only(input, (name) => name in lead && name !== 'customer');
      return { ...lead, ...own, customer, zipcode: customer.postcode, country_code: customer.country } as Lead;
    },
    absorb(input, earlier) {
      const last = earlier.findLast((change) => isCallTo(change, updateLead));
      return (
        last && { ...last, input: { ...last.input, ...input, base: { ...input.base, ...(last.input.base as object) } } }
      );
    },
  }),
  writer(setLeadStatus, {
    title: titles.status,
    record,
    answer: () => SUCCESS,
    apply: (lead, { status }) => ({ ...lead, status }),
  }),
];

export const leads: StandIns = { readers, writers };
