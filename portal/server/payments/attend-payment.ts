import type * as api from '../../../shared/api/payments/payments.ts';
import { phaseOf } from '../../../shared/payments/status.ts';
import { rawBody } from '../core/http/body.ts';
import { conflict, forbidden, found, HttpError } from '../core/http/errors.ts';
import type { Call } from '../core/http/route.ts';
import { memoryThrottle } from '../core/http/throttle.ts';
import { MINUTE } from '../core/services.ts';
import { type Checked, cancelAndCheck, checkPayment } from './check-payment.ts';
import { accountsOf } from './keys.ts';
import { movePayment } from './move-payment.ts';
import { isSignedWith } from './multisafepay.ts';
import { findPayment, isTimedOut } from './read-payment.ts';
import type { CardPayment } from './tables.ts';
import { texts } from './texts.ts';

/** A tablet asks 20 times a minute. */
const limitAsking = memoryThrottle({ limit: 600, windowMs: MINUTE });

async function ownPayment({
  services,
  actor,
  input,
}: Omit<Call<typeof api.getPaymentStatus>, 'endpoint'>): Promise<CardPayment> {
  limitAsking(services, String(actor.company.id));
  return found(await findPayment(services, actor.company.id, input.transaction_id), texts.noPayment);
}

export async function paymentStatus(call: Call<typeof api.getPaymentStatus>): Promise<Checked> {
  const payment = await ownPayment(call);
  return phaseOf(payment.status) === 'settled' ? { payment, reachable: true } : checkPayment(call.services, payment);
}

export async function cancelPayment(call: Call<typeof api.cancelPayment>): Promise<Checked> {
  const { services, actor, input } = call;
  const known = await ownPayment(call);
  if (phaseOf(known.status) !== 'open') return { payment: known, reachable: true };
  const { payment, reachable } = await cancelAndCheck(services, known, actor);
  if (phaseOf(payment.status) !== 'open') return { payment, reachable };
  if (input.abandon && isTimedOut(services, payment))
    return { payment: await movePayment(services, actor, payment, { status: 'abandoned' }), reachable };
  throw conflict(reachable ? texts.notCancelled : `${texts.notCancelled}. ${texts.unreachable}`);
}

/** A webhook is only a reason to ask. So one that comes twice, late or replayed can do no harm. */
export async function receiveWebhook({ services, input, http }: Call<typeof api.paymentWebhook>): Promise<Response> {
  const { transactionid: id } = input;
  // One about a refund may name the refund.
  const refunded = services.db.selectFrom('payment_returns').select('payment_id').where('reference', '=', id);
  const payment = (await services.db
    .selectFrom('payments')
    .selectAll()
    .where((eb) => eb.or([eb('transaction_id', '=', id), eb('id', '=', refunded)]))
    .executeTakeFirst()) as CardPayment | undefined;
  const accounts = payment ? await accountsOf(services, payment) : [];
  const auth = http.req.header('auth') ?? '';
  if (!payment || !accounts.some(({ key }) => isSignedWith(key, auth, rawBody(http))))
    throw forbidden(texts.badSignature);
  // Anything but 'OK' has it sent again.
  if (!(await checkPayment(services, payment)).reachable) throw new HttpError(503, texts.unreachable);
  return http.text('OK');
}
