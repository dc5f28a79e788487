import type { Selectable, SelectQueryBuilder } from 'kysely';
import type { CustomerFields } from '../../../shared/api/customers/customers.ts';
import type { InputOf } from '../../../shared/api/endpoint.ts';
import type { Page } from '../../../shared/api/fields.ts';
import type { Lead, LeadRow, listLeads } from '../../../shared/api/leads/leads.ts';
import { forConsumer } from '../../../shared/api/line.ts';
import { billTotals } from '../../../shared/pricing/bill.ts';
import { toEuros } from '../../../shared/pricing/money.ts';
import { type ListSpec, listPage } from '../core/db/list.ts';
import type { Tables } from '../core/db/schema.ts';
import { fromJson } from '../core/db/values.ts';
import { found } from '../core/http/errors.ts';
import type { Services } from '../core/services.ts';
import { CUSTOMER_FIELDS, customerFields } from '../customers/customers.ts';
import { leadLines } from './lead-lines.ts';
import type { LeadTable } from './tables.ts';

export type StoredLead = Selectable<LeadTable> & CustomerFields;

const LIST: ListSpec = {
  sorts: {
    created_at: 'leads.created_at',
    number: 'leads.number',
    last_name: 'customers.sort_name',
    place: 'customers.sort_place',
    status: 'leads.status',
    total_price: 'leads.total_cents',
  },
  id: 'leads.id',
  search: ['leads.search', 'customers.search'],
};

function leadsOf(services: Services, companyId: number): SelectQueryBuilder<Tables, 'leads' | 'customers', StoredLead> {
  return services.db
    .selectFrom('leads')
    .innerJoin('customers', 'customers.id', 'leads.customer_id')
    .selectAll('leads')
    .select(CUSTOMER_FIELDS)
    .where('leads.company_id', '=', companyId);
}

function toRow(lead: StoredLead): LeadRow {
  const { id, number, status, source, customer_id, total_cents, pdf_path, created_at } = lead;
  const { postcode, country, ...customer } = customerFields(lead);
  return {
    ...{ id, number, status, source, customer_id, total_cents, pdf_path, created_at },
    ...customer,
    zipcode: postcode,
    country_code: country,
    product_names: lead.products,
    total_price: toEuros(total_cents),
    on_request: lead.on_request === 1,
  };
}

export function pageOfLeads(
  services: Services,
  companyId: number,
  input: InputOf<typeof listLeads>,
): Promise<Page<LeadRow>> {
  const all = leadsOf(services, companyId);
  return listPage(input.status ? all.where('status', '=', input.status) : all, input, LIST, toRow);
}

export async function countOpen(services: Services, companyId: number): Promise<number> {
  const { count } = await services.db
    .selectFrom('leads')
    .select((eb) => eb.fn.countAll<number>().as('count'))
    .where('company_id', '=', companyId)
    .where('status', '=', 'Niet opgepakt')
    .executeTakeFirstOrThrow();
  return count;
}

export function findLead(services: Services, companyId: number, id: number): Promise<StoredLead | undefined> {
  return leadsOf(services, companyId).where('leads.id', '=', id).executeTakeFirst();
}

export async function readLead(services: Services, companyId: number, id: number): Promise<Lead> {
  const lead = found(await findLead(services, companyId, id));
  const related = (table: 'orders' | 'quotes'): Promise<Lead['orders']> =>
    services.db.selectFrom(table).select(['id', 'number', 'status']).where('lead_id', '=', id).orderBy('id').execute();
  const quotes = await related('quotes');
  const order_items = (await leadLines(services, id)).map((line) => ({
    ...forConsumer(line),
    price: line.consumer_cents === null ? null : toEuros(line.consumer_cents),
    product_specificities: line.summary.map(({ title, value }) => ({ key: title, value })),
  }));
  const charges = fromJson(lead.charges);
  return {
    ...toRow(lead),
    customer: { id: lead.customer_id, ...customerFields(lead) },
    origin: lead.origin,
    comment: lead.comment,
    note: lead.note,
    consent_at: lead.consent_at,
    order_items,
    products: JSON.stringify(order_items.map(({ consumer_vat_percent: _, ...item }) => item)),
    charges,
    impression: lead.impression && fromJson(lead.impression),
    totals: billTotals({ lines: order_items, charges }, 'consumer_cents'),
    quotation_id: quotes.at(-1)?.id ?? null,
    related_order_ids: quotes.map((quote) => quote.id),
    quotes,
    orders: await related('orders'),
  };
}
