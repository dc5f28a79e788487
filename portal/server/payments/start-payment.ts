import type * as api from '../../../shared/api/payments/payments.ts';
import { NO_TERMINAL } from '../../../shared/api/payments/payments.ts';
import { POLL_MS, phaseOf } from '../../../shared/payments/status.ts';
import { quoteNumber } from '../../../shared/quotes/lifecycle.ts';
import { signOnSite } from '../closing/sign-on-site.ts';
import type { Tables } from '../core/db/schema.ts';
import { lock } from '../core/db/transaction.ts';
import { conflict, found, HttpError, invalid } from '../core/http/errors.ts';
import { once } from '../core/http/once.ts';
import type { Call } from '../core/http/route.ts';
import { decrypt } from '../core/secrets.ts';
import { type Services, timestamp } from '../core/services.ts';
import { ownQuote, type QuoteRecord, selectQuotes } from '../quotes/stored-quote.ts';
import { type Checked, checkPayment } from './check-payment.ts';
import { readLedger, recordOnQuote, requirePayable, requireQuiet, withPayments } from './ledger.ts';
import { movePayment } from './move-payment.ts';
import { createOrder, newId, USED_OR_UNKNOWN_ID } from './multisafepay.ts';
import { findPayment } from './read-payment.ts';
import type { CardPayment } from './tables.ts';
import { findTerminal } from './terminal.ts';
import { messageOf, refusalText, texts } from './texts.ts';

type Start = Call<typeof api.startPayment>;
type Terminal = Tables['terminals'];

async function requireFreeTerminal(tx: Services, { company_id, terminal_id }: Terminal): Promise<void> {
  await lock(tx, `terminal ${company_id}`);
  const other = await tx.db
    .selectFrom('payments')
    .innerJoin('quotes', 'quotes.id', 'payments.quote_id')
    .select(['quotes.number', 'quotes.revision'])
    .where('payments.ended_at', 'is', null)
    .where('payments.status', '!=', 'uncleared')
    .where('payments.company_id', '=', company_id)
    .where('payments.terminal_id', '=', terminal_id)
    .executeTakeFirst();
  if (other) throw conflict(texts.terminalBusy(quoteNumber(other)));
}

async function storeAttempt(
  tx: Services,
  { actor, input }: Start,
  quote: QuoteRecord,
  terminal: Terminal,
): Promise<CardPayment> {
  const ledger = await readLedger(tx, ownQuote(actor, quote.id));
  const amount_cents = input.amount_cents ?? ledger.balance_cents;
  requireQuiet(ledger, input.balance_cents);
  requirePayable(ledger, amount_cents);
  await requireFreeTerminal(tx, terminal);
  const payment = await tx.db
    .insertInto('payments')
    .values({
      ...terminal,
      ...{ quote_id: quote.id, user_id: actor.id, method: 'terminal', status: 'starting', amount_cents },
      paid_before_cents: ledger.paid_cents,
      transaction_id: newId(quote.number),
      check_at: timestamp(tx, POLL_MS),
      created_at: timestamp(tx),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await recordOnQuote(tx, actor, 'quote.payment_started', payment);
  return payment as CardPayment;
}

async function send(
  { services, actor }: Start,
  quote: QuoteRecord,
  terminal: Terminal,
  payment: CardPayment,
): Promise<Checked> {
  const reply = await createOrder(
    services,
    { key: decrypt(services.secret, terminal.api_key) },
    {
      order_id: payment.transaction_id,
      amount: payment.amount_cents,
      description: texts.description(quoteNumber(quote)),
      terminal_id: terminal.terminal_id,
    },
  );
  if (reply.kind === 'silent' || (reply.kind === 'refused' && reply.code === USED_OR_UNKNOWN_ID))
    return checkPayment(services, payment);
  const note = reply.kind === 'ok' ? '' : refusalText(reply);
  // A webhook may have got here first.
  const news = { status: note ? 'failed' : 'initialized', note, onlyFrom: 'starting' } as const;
  const moved = await movePayment(services, actor, payment, news);
  if (moved.status === 'failed') throw new HttpError(422, messageOf(moved));
  return { payment: moved, reachable: true };
}

/**
 * MultiSafepay has no idempotency key. So the attempt is committed first, under its own id, and sent at most once;
 * whatever happens after that, its status can be asked for.
 */
export async function startPayment(call: Start): Promise<Checked> {
  const { services, actor, input } = call;
  const own = selectQuotes(services, actor.company.id).where('quotes.id', '=', input.order_id);
  const quote = found(await own.executeTakeFirst(), texts.noQuote);
  const terminal = await findTerminal(services, actor.company.id);
  if (!terminal) throw invalid('terminal_id', NO_TERMINAL);
  if (quote.status !== 'Akkoord') {
    const { amount_cents } = input;
    const deposit_cents = amount_cents === quote.total_cents ? null : amount_cents;
    await signOnSite(call, { id: quote.id, deposit_cents });
  }

  let stored: CardPayment | undefined;
  const transactionId = await once(call, (tx) =>
    withPayments(tx, quote.id, async () => {
      stored = await storeAttempt(tx, call, quote, terminal);
      return stored.transaction_id;
    }),
  );
  if (stored) return send(call, quote, terminal, stored);
  const replayed = found(await findPayment(services, actor.company.id, transactionId));
  return phaseOf(replayed.status) === 'open'
    ? checkPayment(services, replayed)
    : { payment: replayed, reachable: true };
}
