import type { InputOf, OutputOf } from '../../../shared/api/endpoint.ts';
import type * as api from '../../../shared/api/quotes/quotes.ts';
import { dayOf } from '../../../shared/text/dates.ts';
import { inPeriod, type ListSpec, listPage } from '../core/db/list.ts';
import type { Services } from '../core/services.ts';
import { toQuoteRow } from './read-quote.ts';
import { awaitTotals } from './refresh-totals.ts';
import { selectQuotes } from './stored-quote.ts';

const QUOTE_LIST: ListSpec = {
  id: 'quotes.id',
  search: ['quotes.search'],
  // Numbers are given out in the order of creation, and as text 10000 would come before 9999.
  sorts: {
    created_at: 'quotes.created_at',
    id: 'quotes.created_at',
    number: 'quotes.created_at',
    customer_name: 'quotes.customer_name',
    status: 'quotes.status',
    total_price: 'quotes.total_cents',
    follow_up_date: { orEmpty: 'quotes.follow_up_date' },
  },
};

export async function listQuotes(
  services: Services,
  companyId: number,
  input: InputOf<typeof api.listQuotes>,
): Promise<OutputOf<typeof api.listQuotes>> {
  const { status, user_id, due } = input;
  let query = inPeriod(selectQuotes(services, companyId), 'created_at', input);
  if (status) query = query.where('status', '=', status);
  if (user_id) query = query.where('user_id', '=', user_id);
  if (due)
    query = query
      .where('follow_up_date', '<=', dayOf(services.now()))
      .where('status', 'not in', ['Akkoord', 'Afgewezen']);
  // A customer reads the number from whichever revision they hold.
  const search = input.search?.replace(/\b(\d{4}\p{Pd}\d{4,})\p{Pd}\d{0,3}(?!\S)/gu, '$1');
  await awaitTotals(services, companyId);
  const page = await listPage(query, { ...input, search }, QUOTE_LIST, (row) => toQuoteRow(services, row));
  const customers = await services.db
    .selectFrom('quotes')
    .innerJoin('customers', 'customers.id', 'quotes.customer_id')
    .select(['quotes.id', 'first_name', 'last_name'])
    .where('quotes.id', 'in', [0, ...page.data.map(({ id }) => id)])
    .execute();
  const data = page.data.map((row) => {
    const { first_name = '', last_name = '' } = customers.find(({ id }) => id === row.id) ?? {};
    return { ...row, customer: { first_name, last_name } };
  });
  return { ...page, data };
}
