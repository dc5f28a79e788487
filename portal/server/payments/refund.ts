import type * as api from '../../../shared/api/payments/payments.ts';
import { quoteNumber } from '../../../shared/quotes/lifecycle.ts';
import { loadClosing } from '../closing/read-closing.ts';
import { bit } from '../core/db/values.ts';
import { conflict, found, HttpError, invalid } from '../core/http/errors.ts';
import { forgetKey, once } from '../core/http/once.ts';
import type { Call } from '../core/http/route.ts';
import { memoryThrottle } from '../core/http/throttle.ts';
import { MINUTE, type Services, timestamp } from '../core/services.ts';
import { ownQuote } from '../quotes/stored-quote.ts';
import { bookReturns, returnsOf } from './book-returns.ts';
import { type Checked, checkPayment } from './check-payment.ts';
import { ask } from './keys.ts';
import { ledgerOf, presentReturn, recordOnQuote, requireReducible, withPayments } from './ledger.ts';
import { changePayment, storedPayment } from './move-payment.ts';
import { newId, refundOrder } from './multisafepay.ts';
import type { CardPayment, StoredReturn } from './tables.ts';
import { refusalText, texts } from './texts.ts';

type Request = Call<typeof api.refundPayment>;
type Attempt = StoredReturn & { reference: string };

const limitRefunds = memoryThrottle({ limit: 60, windowMs: MINUTE });

async function storeAttempt(
  tx: Services,
  { actor, input }: Request,
  checked: Checked,
  number: string,
): Promise<Attempt> {
  const { amount_cents } = input;
  if (checked.payment.key_refused) throw conflict(texts.keyLost);
  if (!checked.reachable) throw new HttpError(503, texts.notRefunded);
  const payment = await storedPayment(tx, input.id);
  const ledger = await ledgerOf(tx, payment);
  const { refundable_cents, returns } = found(ledger.payments.find(({ id }) => id === payment.id));
  if (returns.some(({ status }) => status === 'starting')) throw conflict(texts.refundRuns);
  if (refundable_cents !== input.refundable_cents) throw conflict(texts.refundableChanged(refundable_cents));
  // Less, when a part was given back by hand.
  const most = payment.test ? refundable_cents : Math.min(refundable_cents, ledger.paid_cents);
  if (amount_cents > most) throw invalid('amount_cents', texts.aboveRefundable(most));
  const reduction = !!input.reduction && !payment.test;
  if (reduction) requireReducible(ledger, amount_cents);
  const attempt = await tx.db
    .insertInto('payment_returns')
    .values({
      ...{ payment_id: payment.id, kind: 'refund', status: 'starting', amount_cents, user_id: actor.id },
      ...{ reference: newId(`${number}-T`), reduction: bit(reduction), created_at: timestamp(tx) },
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await changePayment(tx, payment.id, { check_at: timestamp(tx, MINUTE), version: payment.version + 1 });
  await recordOnQuote(tx, actor, 'quote.refund_started', payment, { returned_cents: amount_cents });
  return attempt as Attempt;
}

async function send(call: Request, { id, reference, amount_cents }: Attempt, number: string): Promise<void> {
  const { services, actor, input } = call;
  const payment = await storedPayment(services, input.id);
  const refund = { amount: amount_cents, refund_order_id: reference, description: texts.purposes.refund(number) };
  const reply = await ask(services, payment, (...target) => refundOrder(...target, refund));
  if (reply.kind === 'silent') return void (await checkPayment(services, payment));
  const status = reply.kind === 'ok' ? 'reserved' : 'failed';
  await withPayments(services, payment.quote_id, async (tx) => {
    const stored = await returnsOf(tx, payment.id);
    // A webhook may have got here first.
    const rows = stored.map(
      (row): StoredReturn => (row.id === id && row.status === 'starting' ? { ...row, status } : row),
    );
    await bookReturns(tx, actor, await storedPayment(tx, payment.id), stored, rows);
    if (reply.kind === 'refused') await forgetKey(call, tx);
  });
  if (reply.kind === 'refused') throw new HttpError(422, refusalText(reply));
}

/**
 * MultiSafepay has no idempotency key. So its refunds are read first; then ours is committed, and sent at most once.
 * One without an answer blocks the next, until MultiSafepay lists it or plainly never got it.
 */
export async function refundPayment(call: Request): Promise<api.PaymentReturn> {
  const { services, actor, input } = call;
  limitRefunds(services, String(actor.company.id));
  const own = services.db.selectFrom('payments').selectAll().where('company_id', '=', actor.company.id);
  const known = found(await own.where('id', '=', input.id).executeTakeFirst(), texts.noPayment);
  if (!known.transaction_id) throw conflict(texts.refundByHand);
  const { quote } = await loadClosing(services, ownQuote(actor, known.quote_id));
  const checked = await checkPayment(services, known as CardPayment);

  let attempt: Attempt | undefined;
  const refundId = await once(call, (within) =>
    withPayments(within, quote.id, async (tx) => {
      attempt = await storeAttempt(tx, call, checked, quote.number);
      return attempt.id;
    }),
  );
  if (attempt) await send(call, attempt, quoteNumber(quote));
  return presentReturn(found((await returnsOf(services, known.id)).find((row) => row.id === refundId)));
}
