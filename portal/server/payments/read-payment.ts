import type { TerminalPayment } from '../../../shared/api/payments/payments.ts';
import { phaseOf, TIME_OUT_MS } from '../../../shared/payments/status.ts';
import type { Services } from '../core/services.ts';
import { ageOf, type Checked } from './check-payment.ts';
import { readLedger } from './ledger.ts';
import type { CardPayment } from './tables.ts';
import { messageOf } from './texts.ts';

/** One on the terminal. */
export async function findPayment(
  services: Services,
  companyId: number,
  transactionId: string,
): Promise<CardPayment | undefined> {
  const query = services.db.selectFrom('payments').selectAll().where('transaction_id', '=', transactionId);
  const payment = await query.executeTakeFirst();
  return payment?.company_id === companyId && payment.method === 'terminal' ? (payment as CardPayment) : undefined;
}

export function isTimedOut(services: Services, payment: CardPayment): boolean {
  return phaseOf(payment.status) === 'open' && ageOf(services, payment) >= TIME_OUT_MS;
}

export async function presentPayment(services: Services, { payment, reachable }: Checked): Promise<TerminalPayment> {
  const { balance_cents } = await readLedger(services, { companyId: payment.company_id, id: payment.quote_id });
  return {
    status: 'succes',
    message: messageOf(payment),
    transaction_id: payment.transaction_id,
    transaction_status: payment.status,
    order_id: payment.quote_id,
    amount_cents: payment.amount_cents,
    paid_cents: payment.paid_cents,
    balance_cents,
    timed_out: isTimedOut(services, payment),
    reachable,
    simulated: services.config.terminal.simulated,
  };
}
