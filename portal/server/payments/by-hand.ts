import type { InputOf } from '../../../shared/api/endpoint.ts';
import type * as api from '../../../shared/api/payments/payments.ts';
import { dayOf } from '../../../shared/text/dates.ts';
import type { CompanyActor } from '../core/actor.ts';
import { bit } from '../core/db/values.ts';
import { conflict, found, invalid } from '../core/http/errors.ts';
import { type Services, timestamp } from '../core/services.ts';
import { ownQuote } from '../quotes/stored-quote.ts';
import { readLedger, recordOnQuote, requirePayable, requireQuiet, requireReducible, withPayments } from './ledger.ts';
import { texts } from './texts.ts';

export function recordPayment(
  services: Services,
  actor: CompanyActor,
  { id, method, amount_cents, refund, note, balance_cents, ...input }: InputOf<typeof api.recordPayment>,
): Promise<api.Ledger> {
  const key = ownQuote(actor, id);
  return withPayments(services, id, async (tx) => {
    const ledger = await readLedger(tx, key);
    requireQuiet(ledger, balance_cents);
    if (!refund) requirePayable(ledger, amount_cents);
    else if (amount_cents === 0) throw invalid('amount_cents', texts.amountNeeded);
    else if (amount_cents > ledger.paid_cents) throw invalid('amount_cents', texts.abovePaid(ledger.paid_cents));
    const reduction = !!(refund && input.reduction);
    if (reduction) requireReducible(ledger, amount_cents);
    const today = dayOf(tx.now());
    const { paid_on = today } = input;
    if (paid_on > today) throw invalid('paid_on', texts.futureDate);

    const cents = refund ? -amount_cents : amount_cents;
    const payment = await tx.db
      .insertInto('payments')
      .values({
        ...{ quote_id: id, company_id: actor.company.id, user_id: actor.id, method, note, paid_on },
        ...{ status: 'completed', amount_cents: cents, received_cents: cents, paid_cents: cents },
        ...{ reduction: bit(reduction), created_at: timestamp(tx), ended_at: timestamp(tx) },
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    await recordOnQuote(tx, actor, 'quote.payment_received', payment, reduction ? { reduction } : {});
    return readLedger(tx, key);
  });
}

/** Withdrawing twice is once. */
export async function withdrawPayment(services: Services, actor: CompanyActor, id: number): Promise<api.Ledger> {
  const own = services.db.selectFrom('payments').selectAll().where('company_id', '=', actor.company.id);
  const { quote_id, transaction_id } = found(await own.where('id', '=', id).executeTakeFirst(), texts.noPayment);
  if (transaction_id) throw conflict(texts.notByHand);
  return withPayments(services, quote_id, async (tx) => {
    const withdrawn = await tx.db
      .updateTable('payments')
      .set({ status: 'withdrawn', received_cents: 0, paid_cents: 0 })
      .where('id', '=', id)
      .where('status', '=', 'completed')
      .returningAll()
      .executeTakeFirst();
    const ledger = await readLedger(tx, ownQuote(actor, quote_id));
    if (!withdrawn) return ledger;
    if (withdrawn.amount_cents > 0 && ledger.paid_cents < 0) throw conflict(texts.refundFirst);
    await recordOnQuote(tx, actor, 'quote.payment_withdrawn', withdrawn);
    return ledger;
  });
}
