import type * as api from '../../../shared/api/payments/online.ts';
import type { Ledger, Payment } from '../../../shared/api/payments/payments.ts';
import type { Quote } from '../../../shared/api/quotes/quote.ts';
import { AWAITING_MEASURES } from '../../../shared/orders/status.ts';
import { isCounted, sumOf } from '../../../shared/payments/due.ts';
import { asTaken } from '../../../shared/payments/reductions.ts';
import { phaseOf } from '../../../shared/payments/status.ts';
import { quoteNumber } from '../../../shared/quotes/lifecycle.ts';
import type { Linked } from '../closing/customer-quote.ts';
import { visitLink } from '../closing/sign-at-home.ts';
import { conflict, HttpError } from '../core/http/errors.ts';
import type { Call } from '../core/http/route.ts';
import { memoryThrottle } from '../core/http/throttle.ts';
import { DAY, MINUTE, type Services, timestamp } from '../core/services.ts';
import { readAmountDue } from '../quotes/amount-due.ts';
import { checkPayment } from './check-payment.ts';
import { readLedger } from './ledger.ts';
import { makeLink } from './make-link.ts';
import type { CardPayment } from './tables.ts';
import { customerTexts, texts } from './texts.ts';
import { findWebsiteKey } from './website-key.ts';

/** A link opens twenty times, and its payer may reload it. */
const MAX_HANDED_OUT = 5;

/** Each of these calls MultiSafepay. A page that waits asks 20 times a minute. */
const limitAsking = memoryThrottle({ limit: 60, windowMs: MINUTE });

const keyOf = ({ id, company_id }: Quote): { companyId: number; id: number } => ({ companyId: company_id, id });

function attemptOf(link: Payment | undefined): api.CustomerLedger['attempt'] {
  if (!link) return null;
  if (link.status === 'uncleared') return 'uncleared';
  if (link.status === 'declined' || phaseOf(link.status) === 'unpaid') return 'unpaid';
  return phaseOf(link.status) === 'open' ? 'open' : link.paid_cents > 0 ? 'paid' : null;
}

/** As on the rest of their page, sizes that are still being measured are not yet the customer's. */
function asShown(ledger: Ledger, { quote, sale }: Linked): Ledger {
  if (sale?.order.status !== AWAITING_MEASURES) return ledger;
  const reduction_cents = sumOf(asTaken(quote.total_cents, sale.reductions));
  const total_cents = quote.total_cents - reduction_cents;
  return { ...ledger, reduction_cents, total_cents, balance_cents: total_cents - ledger.paid_cents };
}

async function present(services: Services, linked: Linked): Promise<api.CustomerLedger> {
  const { quote } = linked;
  const ledger = asShown(await readLedger(services, keyOf(quote)), linked);
  const { total_cents, reduction_cents, paid_cents, balance_cents, payments } = ledger;
  const { due = null, online = false } = (await readAmountDue(services, quote.id)) ?? {};
  const real = payments.filter(({ test }) => !test);
  const links = real.filter(({ method }) => method === 'link');
  // A link that money has come in beside says nothing of what is due now.
  const unused = await services.db
    .selectFrom('payments')
    .select('id')
    .where('quote_id', '=', quote.id)
    .where('paid_on', 'is', null)
    .where('paid_before_cents', '!=', paid_cents)
    .execute();
  const overtaken = unused.map(({ id }) => id);
  const last =
    links.findLast(({ status }) => status === 'uncleared') ?? links.findLast(({ id }) => !overtaken.includes(id));
  const refunds = real.flatMap(({ returns }) => returns).filter((one) => one.kind === 'refund' && isCounted(one));
  return {
    total_cents,
    reduction_cents,
    paid_cents,
    balance_cents,
    refunded_cents: sumOf(refunds),
    due,
    online,
    attempt: attemptOf(last),
  };
}

/** The newest links that may have been paid, since a webhook may be late or lost. */
async function checkLinks(services: Services, quote: Quote): Promise<void> {
  limitAsking(services, String(quote.id));
  const links = await services.db
    .selectFrom('payments')
    .selectAll()
    .where('quote_id', '=', quote.id)
    .where('handed_out', '>', 0)
    .where('test', '=', 0)
    .where('paid_on', 'is', null)
    .where('check_at', 'is not', null)
    .orderBy('id', 'desc')
    .limit(3)
    .execute();
  await Promise.all(links.map((link) => checkPayment(services, link as CardPayment)));
}

export async function customerLedger(
  call: Omit<Call<typeof api.getCustomerLedger>, 'endpoint'>,
  { check = false } = {},
): Promise<api.CustomerLedger> {
  const linked = await visitLink(call);
  if (check) await checkLinks(call.services, linked.quote);
  return present(call.services, linked);
}

export async function payOnline(call: Call<typeof api.payOnline>): Promise<{ payment_url: string }> {
  const { services, input } = call;
  const linked = await visitLink(call);
  const { quote } = linked;
  await checkLinks(services, quote);
  const ledger = await readLedger(services, keyOf(quote));
  const { due, pay_url } = (await readAmountDue(services, quote.id)) ?? {};
  if (due?.cents !== input.amount_cents || asShown(ledger, linked).balance_cents !== input.balance_cents)
    throw conflict(customerTexts.changed);
  const website = await findWebsiteKey(services, quote.company_id);
  if (!website || !pay_url) throw conflict(customerTexts.notOffered);
  if (ledger.payments.some(({ status, test }) => status === 'uncleared' && !test))
    throw conflict(customerTexts.uncleared);

  const again = await services.db
    .updateTable('payments')
    .set((eb) => ({ handed_out: eb('handed_out', '+', 1) }))
    .where('quote_id', '=', quote.id)
    .where('status', 'in', ['initialized', 'declined'])
    .where('payment_url', 'is not', null)
    .where('api_key', '=', website.api_key)
    .where('amount_cents', '=', due.cents)
    .where('paid_before_cents', '=', ledger.paid_cents)
    .where('handed_out', '<', MAX_HANDED_OUT)
    .where('created_at', '>', timestamp(services, -DAY))
    .returning('payment_url')
    .executeTakeFirst();
  const { payment_url } =
    again ??
    (await makeLink(services, null, {
      ...{ quote, website, ledger, amount_cents: due.cents },
      description: texts.purposes[due.kind](quoteNumber(quote)),
      back: `${pay_url}?betaling=terug`,
    }));
  if (!payment_url) throw new HttpError(503, customerTexts.unavailable);
  return { payment_url };
}
