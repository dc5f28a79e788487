import { setImmediate } from 'node:timers/promises';
import type { Customer } from '../../../../shared/api/customers/customers.ts';
import type { AuditAction } from '../../../../shared/audit/actions.ts';
import { AWAITING_MEASURES } from '../../../../shared/orders/status.ts';
import { METHODS } from '../../../../shared/payments/status.ts';
import { quoteNumber } from '../../../../shared/quotes/lifecycle.ts';
import { dayOf } from '../../../../shared/text/dates.ts';
import { customerTotals, loadSale, type Sale } from '../../closing/measuring/read-measuring.ts';
import { inPeriod } from '../../core/db/list.ts';
import { fromJson } from '../../core/db/values.ts';
import { invalid } from '../../core/http/errors.ts';
import type { Services } from '../../core/services.ts';
import { reductionHistory } from '../../quotes/reductions.ts';
import { byDay, changesOf, type Movement, type Receipt, receiptsOf, type Standing, withReductions } from './entries.ts';
import { texts } from './texts.ts';

const MAX_QUOTES = 5000;
const REPRICED = ['quote.price_lowered', 'quote.reduction_withdrawn', 'quote.shortfall_settled'] as const;

export interface Period {
  date_from: string;
  date_to: string;
}

export interface Subject {
  quote: string;
  order: string;
  customer: Customer;
}

/** Both by day. */
export interface Books {
  sales: (Subject & Standing)[];
  receipts: (Subject & Receipt)[];
}

/** The orders of the quotes that were signed, measured, repriced, cancelled or paid on in the period. */
async function ordersIn({ db }: Services, companyId: number, period: Period): Promise<number[]> {
  const payments = db.selectFrom('payments').where('payments.company_id', '=', companyId).select('quote_id');
  const paid = payments.where('paid_on', '>=', period.date_from).where('paid_on', '<=', period.date_to);
  const returns = payments.innerJoin('payment_returns', 'payment_id', 'payments.id');
  const quotes = db.selectFrom('quotes').where('company_id', '=', companyId).select('id');
  const log = inPeriod(db.selectFrom('audit').where('company_id', '=', companyId), 'created_at', period);
  const logged = (...actions: AuditAction[]) => log.where('action', 'in', actions).select('subject_id');
  const cancelled = db
    .selectFrom('orders')
    .select('id')
    .where('status', '=', 'Geannuleerd')
    .where('id', 'in', logged('order.status_changed'));
  const rows = await db
    .selectFrom('closings')
    .select('order_id')
    .where('quote_id', 'in', quotes)
    .where((eb) =>
      eb.or([
        eb('quote_id', 'in', inPeriod(quotes, 'decided_at', period)),
        eb('quote_id', 'in', logged('quote.released', ...REPRICED)),
        eb('order_id', 'in', cancelled),
        eb('quote_id', 'in', paid),
        eb('quote_id', 'in', inPeriod(returns, 'booked_at', period)),
        eb('quote_id', 'in', inPeriod(returns, 'undone_at', period)),
      ]),
    )
    .orderBy('order_id')
    .limit(MAX_QUOTES + 1)
    .execute();
  if (rows.length > MAX_QUOTES) throw invalid('date_from', texts.tooMany(MAX_QUOTES));
  return rows.map(({ order_id }) => order_id);
}

async function standingsOf({ db }: Services, sale: Sale): Promise<Standing[]> {
  const { quote, order } = sale;
  const logged = (action: AuditAction, id: number) =>
    db
      .selectFrom('audit')
      .select(['details', 'created_at'])
      .where('subject_id', '=', id)
      .where('action', '=', action)
      .orderBy('id')
      .execute();
  const later = (await logged('order.status_changed', order.id)).flatMap(({ details, created_at }): Standing | [] => {
    const { from, status } = fromJson(details);
    const day = dayOf(created_at);
    if (status === 'Geannuleerd') return { day, kind: 'cancelled', rates: [] };
    return from === AWAITING_MEASURES ? { day, kind: 'measured', rates: customerTotals(sale).vat_rates } : [];
  });
  const sold = later.find(({ kind }) => kind === 'measured') ?? { rates: quote.totals.vat_rates };
  const settled = order.status === 'Geannuleerd' ? await logged('quote.shortfall_settled', quote.id) : [];
  for (const { details, created_at: at } of settled)
    if (fromJson(details).cancelled) later.push({ day: dayOf(at), at, kind: 'kept', rates: sold.rates });
  return [
    { day: dayOf(quote.decided_at ?? order.created_at), kind: 'signed', rates: quote.totals.vat_rates },
    ...later,
  ];
}

/** Oldest first. What was paid in MultiSafepay's test environment is no money. */
async function movementsOf({ db }: Services, quoteId: number): Promise<Movement[]> {
  const own = db.selectFrom('payments').where('quote_id', '=', quoteId).where('test', '=', 0);
  const payments = await own.selectAll().orderBy('id').execute();
  const returns = await own
    .innerJoin('payment_returns', 'payment_id', 'payments.id')
    .selectAll('payment_returns')
    .select(['method', 'transaction_id'])
    .orderBy('payment_returns.id')
    .execute();

  const moves: Movement[] = [];
  for (const { paid_on: day, created_at: at, received_cents: cents, method, note, ...row } of payments) {
    const how = { method: METHODS[method], reference: row.transaction_id, note };
    if (day && cents) moves.push({ ...how, day, at, kind: cents > 0 ? 'payment' : 'refund', cents });
  }
  for (const { kind, amount_cents: cents, booked_at, undone_at, method, transaction_id } of returns) {
    if (!booked_at) continue;
    const how = { method: METHODS[method], reference: transaction_id, note: '' };
    moves.push({ ...how, day: dayOf(booked_at), at: booked_at, kind, cents: -cents });
    if (undone_at) moves.push({ ...how, day: dayOf(undone_at), at: undone_at, kind: `${kind}_undone`, cents });
  }
  return moves.sort((a, b) => byDay(a, b) || Date.parse(a.at) - Date.parse(b.at));
}

export async function readBooks(services: Services, companyId: number, period: Period): Promise<Books> {
  const books: Books = { sales: [], receipts: [] };
  for (const id of await ordersIn(services, companyId, period)) {
    // SQLite answers at once, so without this a year's export would hold up everyone else.
    await setImmediate();
    const sale = await loadSale(services, companyId, id);
    const subject = { quote: quoteNumber(sale.quote), order: sale.order.number, customer: sale.quote.customer };
    const within = <T extends { day: string }>(entries: T[]): (Subject & T)[] =>
      entries.flatMap((entry) =>
        entry.day >= period.date_from && entry.day <= period.date_to ? { ...subject, ...entry } : [],
      );
    const movements = await movementsOf(services, sale.quote.id);
    const standings = withReductions(
      await standingsOf(services, sale),
      await reductionHistory(services, sale.quote.id),
    );
    books.sales.push(...within(changesOf(standings)));
    books.receipts.push(...within(receiptsOf(standings, movements)));
  }
  return { sales: books.sales.sort(byDay), receipts: books.receipts.sort(byDay) };
}
