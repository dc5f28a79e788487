import type { Selectable } from 'kysely';
import type { Customer } from '../../../../shared/api/customers/customers.ts';
import type { Line } from '../../../../shared/api/line.ts';
import type { RecordKey } from '../../../../shared/api/office/privacy.ts';
import { ASSEMBLY_FILES } from '../../assembly/files.ts';
import type { FileTable, Tables } from '../../core/db/schema.ts';
import { found, invalid } from '../../core/http/errors.ts';
import type { Services } from '../../core/services.ts';
import { readCustomer } from '../../customers/customers.ts';
import { leadLines } from '../../leads/lead-lines.ts';
import { findOrder, orderLines, type StoredOrder } from '../../orders/read-orders.ts';
import { QUOTE_FILES } from '../../quotes/files.ts';
import { loadQuote, type StoredQuote } from '../../quotes/stored-quote.ts';
import { texts } from './texts.ts';

type Row<T extends keyof Tables> = Selectable<Tables[T]>;

export type LeadPart = Row<'leads'> & { customer: Customer; lines: Line[]; files: FileTable[] };
export type QuotePart = StoredQuote & {
  closing?: Row<'closings'>;
  payments: Row<'payments'>[];
  reductions: Row<'price_reductions'>[];
  files: FileTable[];
};
export type OrderPart = StoredOrder & { lines: Line[] };
export type JobPart = Row<'assembly_orders'> & { order: OrderPart; customer: Customer; files: FileTable[] };

/** A lead; or a quote, an order or both, with all that followed from them. */
export interface Dossier {
  key: RecordKey;
  company_id: number;
  dealer_name: string;
  number: string;
  created_at: string;
  leads: LeadPart[];
  quotes: QuotePart[];
  orders: OrderPart[];
  jobs: JobPart[];
}

function filesOf({ db }: Services, kinds: string[], id: number): Promise<FileTable[]> {
  return db
    .selectFrom('files')
    .selectAll()
    .where('kind', 'in', kinds)
    .where('owner_id', '=', id)
    .orderBy('created_at')
    .execute();
}

async function leadPart(services: Services, id: number): Promise<LeadPart> {
  const lead = found(
    await services.db.selectFrom('leads').selectAll().where('id', '=', id).executeTakeFirst(),
    texts.gone,
  );
  return {
    ...lead,
    customer: await readCustomer(services, lead.company_id, lead.customer_id),
    lines: await leadLines(services, id),
    files: await filesOf(services, ['lead'], id),
  };
}

async function quotePart(services: Services, id: number): Promise<QuotePart> {
  const { db } = services;
  found(await db.selectFrom('quotes').select('id').where('id', '=', id).executeTakeFirst(), texts.gone);
  return {
    ...(await loadQuote(services, { companyId: null, id })),
    closing: await db.selectFrom('closings').selectAll().where('quote_id', '=', id).executeTakeFirst(),
    payments: await db.selectFrom('payments').selectAll().where('quote_id', '=', id).orderBy('id').execute(),
    reductions: await db.selectFrom('price_reductions').selectAll().where('quote_id', '=', id).orderBy('id').execute(),
    files: await filesOf(services, QUOTE_FILES, id),
  };
}

/** An order, its assembly order, the orders that replaced what did not fit, and so on. */
async function addOrder(services: Services, parts: Pick<Dossier, 'orders' | 'jobs'>, id: number): Promise<OrderPart> {
  const { db } = services;
  const order = { ...(await findOrder(services, null, id)), lines: await orderLines(services, id) };
  parts.orders.push(order);
  for (const job of await db.selectFrom('assembly_orders').selectAll().where('order_id', '=', id).execute()) {
    const customer = await readCustomer(services, job.company_id, job.customer_id);
    parts.jobs.push({ ...job, order, customer, files: await filesOf(services, Object.values(ASSEMBLY_FILES), job.id) });
    const later = await db.selectFrom('assembly_replacements').selectAll().where('assembly_id', '=', job.id).execute();
    for (const { order_id } of later) await addOrder(services, parts, order_id);
  }
  return order;
}

/** A replacement is known by the first order, and the order of a signed quote by that quote. */
export async function mainKey(services: Services, key: RecordKey): Promise<RecordKey> {
  if (key.kind !== 'order') return key;
  const { db } = services;
  const first = await db
    .selectFrom('assembly_replacements')
    .innerJoin('assembly_orders', 'assembly_orders.id', 'assembly_id')
    .select('assembly_orders.order_id as id')
    .where('assembly_replacements.order_id', '=', key.id)
    .executeTakeFirst();
  if (first) return mainKey(services, { kind: 'order', id: first.id });
  const closing = await db.selectFrom('closings').select('quote_id').where('order_id', '=', key.id).executeTakeFirst();
  return closing ? { kind: 'quote', id: closing.quote_id } : key;
}

export async function loadDossier(services: Services, given: RecordKey): Promise<Dossier> {
  const key = await mainKey(services, given);
  const parts: Pick<Dossier, 'leads' | 'quotes' | 'orders' | 'jobs'> = { leads: [], quotes: [], orders: [], jobs: [] };
  let head: Pick<Dossier, 'company_id' | 'number' | 'created_at'>;
  if (key.kind === 'lead') {
    const lead = await leadPart(services, key.id);
    parts.leads.push(lead);
    head = { ...lead, number: `#${lead.number}` };
  } else if (key.kind === 'quote') {
    const quote = await quotePart(services, key.id);
    parts.quotes.push(quote);
    if (quote.closing) await addOrder(services, parts, quote.closing.order_id);
    head = quote.row;
  } else head = await addOrder(services, parts, key.id);
  const { company_id, number, created_at } = head;
  const dealer = services.db.selectFrom('companies').select('name').where('id', '=', company_id);
  return { key, company_id, number, created_at, dealer_name: (await dealer.executeTakeFirstOrThrow()).name, ...parts };
}

export function distinct<T>(items: T[], keyOf: (item: T) => RecordKey): T[] {
  return [...new Map(items.map((item) => [`${keyOf(item).kind} ${keyOf(item).id}`, item])).values()];
}

export async function loadDossiers(services: Services, keys: RecordKey[]): Promise<Dossier[]> {
  if (keys.length === 0) throw invalid('records', texts.noRecords);
  const dossiers: Dossier[] = [];
  for (const key of keys) dossiers.push(await loadDossier(services, key));
  return distinct(dossiers, ({ key }) => key);
}

/** For the audit row. */
export function tally(dossiers: Dossier[]): Record<string, number> {
  const count = (part: 'leads' | 'quotes' | 'orders'): number =>
    dossiers.reduce((sum, one) => sum + one[part].length, 0);
  return { leads: count('leads'), quotes: count('quotes'), orders: count('orders') };
}
