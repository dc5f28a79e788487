import { quoteNumber } from '../../../shared/quotes/lifecycle.ts';
import { tellAdviser } from '../closing/mails.ts';
import type { Services } from '../core/services.ts';
import { ledgerOf } from './ledger.ts';
import type { StoredPayment } from './tables.ts';
import { texts } from './texts.ts';

/** Tells the adviser what happened to a payment, and the balance that it leaves. */
export async function tell(
  tx: Services,
  payment: StoredPayment,
  subject: (number: string) => string,
  news: string,
): Promise<void> {
  if (payment.test) return;
  const { quote_id: id, user_id, company_id } = payment;
  const quote = await tx.db
    .selectFrom('quotes')
    .select(['number', 'revision'])
    .where('id', '=', id)
    .executeTakeFirstOrThrow();
  const { balance_cents } = await ledgerOf(tx, payment);
  await tellAdviser(
    tx,
    { id, user_id, company_id },
    subject(quoteNumber(quote)),
    `${news} ${texts.standing(balance_cents)}`,
  );
}
