import { customerName } from '../../../../shared/api/customers/customers.ts';
import { MAX_RECORDS, type PersonalRecord, type RecordKey } from '../../../../shared/api/office/privacy.ts';
import { addressLines } from '../../../../shared/text/address.ts';
import { searched } from '../../core/db/list.ts';
import type { Services } from '../../core/services.ts';
import { IS_FINISHED } from '../../orders/read-orders.ts';
import { type Dossier, distinct, loadDossier, mainKey } from './dossier.ts';
import { obstacleOf, retainUntil } from './retention.ts';

const SEARCH = { search: ['search'] };
const ENOUGH = MAX_RECORDS + 1;

const idsOf = (values: (number | null)[]): number[] => [0, ...values.filter((id) => id !== null)];

async function findKeys(services: Services, words: string): Promise<RecordKey[]> {
  const { db } = services;
  const people = searched(db.selectFrom('customers').select('id'), words, SEARCH);
  const fitted = db.selectFrom('assembly_orders').select('order_id').where('customer_id', 'in', people);
  const quotes = db.selectFrom('quotes').select(['id', 'lead_id']).limit(ENOUGH);
  const orders = db.selectFrom('orders').where(IS_FINISHED).select(['id', 'lead_id']).limit(ENOUGH);
  const named = {
    lead: await db.selectFrom('leads').select('id').where('customer_id', 'in', people).limit(ENOUGH).execute(),
    quote: await quotes.where('customer_id', 'in', people).execute(),
    order: [
      ...(await searched(orders, words, SEARCH).execute()),
      ...(await orders.where('id', 'in', fitted).execute()),
    ],
  };
  // A lead ties together what may name the same person in other words.
  const leads = idsOf([
    ...named.lead.map(({ id }) => id),
    ...[...named.quote, ...named.order].map((row) => row.lead_id),
  ]);
  const linked = {
    lead: leads.slice(1).map((id) => ({ id })),
    quote: await quotes.where('lead_id', 'in', leads).execute(),
    order: await orders.where('lead_id', 'in', leads).execute(),
  };
  const keys: RecordKey[] = [];
  for (const kind of ['lead', 'quote', 'order'] as const)
    for (const { id } of [...named[kind], ...linked[kind]]) keys.push(await mainKey(services, { kind, id }));
  return distinct(keys, (key) => key);
}

async function describe(services: Services, dossier: Dossier): Promise<PersonalRecord> {
  const { key, number, created_at, dealer_name, leads, quotes, jobs, orders } = dossier;
  const customer = [...leads, ...quotes, ...jobs][0]?.customer;
  const retained = services.db.selectFrom('retained_sales').select('quote_id').where('quote_id', '=', key.id);
  return {
    ...key,
    number,
    created_at,
    dealer_name,
    name: customer ? customerName(customer) : (orders[0]?.customer_name ?? ''),
    contact: customer ? [customer.email, customer.phone_number, addressLines(customer).join(', ')].filter(Boolean) : [],
    obstacle: obstacleOf(dossier),
    retain_until: await retainUntil(services, dossier),
    retained: key.kind === 'quote' && (await retained.executeTakeFirst()) !== undefined,
  };
}

/** Staff choose which of these are the person: two people can share a name, and anyone can type another's address. */
export async function findRecords(
  services: Services,
  words: string,
): Promise<{ records: PersonalRecord[]; more: boolean }> {
  const keys = await findKeys(services, words);
  const records: PersonalRecord[] = [];
  for (const key of keys.slice(0, MAX_RECORDS))
    records.push(await describe(services, await loadDossier(services, key)));
  records.sort((a, b) => b.created_at.localeCompare(a.created_at));
  return { records, more: keys.length > MAX_RECORDS };
}
