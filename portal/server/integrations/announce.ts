import { mask } from 'superstruct';
import { type ConsumerCharge, consumerCharges } from '../../../shared/api/charge.ts';
import type { Shape } from '../../../shared/api/endpoint.ts';
import { EVENT_DATA } from '../../../shared/api/integrations/v1.ts';
import { EVENTS, type WebhookEvent } from '../../../shared/api/scopes.ts';
import { AWAITING_PRICE } from '../../../shared/orders/status.ts';
import { billTotals } from '../../../shared/pricing/bill.ts';
import { quoteTotals } from '../../../shared/quotes/totals.ts';
import { fromJson } from '../core/db/values.ts';
import type { Author, Happening } from '../core/record.ts';
import { type Services, timestamp } from '../core/services.ts';
import { leadLines } from '../leads/lead-lines.ts';
import { findOrder, orderCharges, toOrderRow } from '../orders/read-orders.ts';
import { loadQuote, pricedOf } from '../quotes/stored-quote.ts';
import { queueMessage } from './webhooks/deliver.ts';

const ORDER_CHANGES = [
  'order.placed',
  'order.status_changed',
  'order.supplier_changed',
  'order.priced',
  'order.revised',
  'quote.sizes_corrected',
];

const isEvent = (action: string): action is WebhookEvent => action in EVENTS;

type Facts = Record<string, unknown>;

const withCharges = (charges: { label: string; cents: number | null }[]): Facts =>
  charges.length > 0 ? { charges } : {};

async function factsOf(tx: Services, event: WebhookEvent, id: number, details: Facts = {}): Promise<Facts> {
  if (event === 'order.placed') {
    const { number, status, totals, reverse_charge } = toOrderRow(await findOrder(tx, null, id));
    const charges = (await orderCharges(tx, id)).map(({ label, purchase_cents: cents }) => ({ label, cents }));
    return { number, ...totals, status, reverse_charge, ...withCharges(charges) };
  }
  if (event === 'order.revised') return details;
  if (event === 'order.status_changed') return { ...details, previous_status: details.from };
  const ofConsumer = (charges: ConsumerCharge[]): Facts =>
    withCharges(charges.map(({ label, consumer_cents: cents }) => ({ label, cents })));
  if (event === 'lead.created') {
    const { charges } = await tx.db
      .selectFrom('leads')
      .select('charges')
      .where('id', '=', id)
      .executeTakeFirstOrThrow();
    const bill = { lines: await leadLines(tx, id), charges: fromJson(charges) };
    return { ...details, ...ofConsumer(bill.charges), vat_rates: billTotals(bill, 'consumer_cents').vat_rates };
  }
  const quote = await loadQuote(tx, { companyId: null, id });
  const { vat_rates } = quoteTotals(pricedOf(quote));
  return { ...quote.row, ...ofConsumer(consumerCharges(quote.charges)), vat_rates };
}

/** Tells other systems of a state change, in that change's transaction: by the feed of orders, and by webhook. */
async function announce(tx: Services, _: Author, happening: Happening): Promise<void> {
  const { subject_id: id, company_id, details } = happening;
  if (!id || !company_id) return;
  // They first hear of an order when it has its prices, and to them it is placed then.
  const action = details?.from === AWAITING_PRICE ? 'order.placed' : happening.action;
  if (ORDER_CHANGES.includes(action)) {
    const order_id = Number(details?.order_id ?? id);
    if ((await findOrder(tx, null, order_id)).withheld) return;
    await tx.db
      .insertInto('order_changes')
      .values({ order_id, company_id, created_at: timestamp(tx) })
      .execute();
  }
  if (!isEvent(action)) return;

  // The webhooks of the manufacturer can only have been given the events that are open to it.
  const webhooks = await tx.db
    .selectFrom('webhooks')
    .leftJoin('companies', 'companies.id', 'company_id')
    .select(['webhooks.id', 'events'])
    .where('webhooks.active', '=', 1)
    .where((eb) => eb('company_id', 'is', null).or(eb('company_id', '=', company_id).and('companies.active', '=', 1)))
    .execute();
  const listeners = webhooks.filter(({ events }) => fromJson(events).includes(action));
  if (listeners.length === 0) return;
  const facts = await factsOf(tx, action, id, details);
  const data = mask({ id, company_id, ...facts }, EVENT_DATA[action] as Shape);
  for (const webhook of listeners) await queueMessage(tx, webhook.id, action, data);
}

export const announcements = Object.fromEntries(
  [...ORDER_CHANGES, ...Object.keys(EVENTS)].map((action) => [action, announce]),
);
