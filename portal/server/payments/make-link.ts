import type { Ledger } from '../../../shared/api/payments/payments.ts';
import { POLL_MS } from '../../../shared/payments/status.ts';
import { quoteNumber, quotePath } from '../../../shared/quotes/lifecycle.ts';
import { loadClosing } from '../closing/read-closing.ts';
import type { CompanyActor } from '../core/actor.ts';
import type { Tables } from '../core/db/schema.ts';
import { conflict, HttpError } from '../core/http/errors.ts';
import { throttle } from '../core/http/throttle.ts';
import type { Author } from '../core/record.ts';
import { decrypt } from '../core/secrets.ts';
import { HOUR, type Services, timestamp } from '../core/services.ts';
import { ownQuote } from '../quotes/stored-quote.ts';
import { LINK_DAYS } from './check-payment.ts';
import { ledgerOf, readLedger, recordOnQuote, withPayments } from './ledger.ts';
import { changePayment, movePayment } from './move-payment.ts';
import { createLink, newId } from './multisafepay.ts';
import type { CardPayment } from './tables.ts';
import { tell } from './tell.ts';
import { refusalText, texts } from './texts.ts';
import { findWebsiteKey } from './website-key.ts';

const LINK_RATE = { limit: 20, windowMs: HOUR };
const TRIAL_CENTS = 100;

interface LinkRequest {
  quote: { id: number; number: string; revision: number; user_id: number };
  website: Tables['website_keys'];
  /** As it stood when the amount was worked out. */
  ledger: Ledger;
  amount_cents: number;
  description: string;
  /** Where the payer comes back to. */
  back: string;
}

/** Ends it at once: no one has its address, so no one can pay it. The adviser hears of the first refusal in a row. */
function giveUp(services: Services, author: Author, link: CardPayment, note: string): Promise<void> {
  return withPayments(services, link.quote_id, async (tx) => {
    const told = (await ledgerOf(tx, link)).payments.findLast(({ id }) => id < link.id)?.note === note;
    await movePayment(tx, author, link, { status: 'failed', note });
    await changePayment(tx, link.id, { check_at: null, api_key: null });
    if (note && !told) await tell(tx, link, texts.cannotPay, note);
  });
}

/** The link is committed before it is asked for, so that whatever is paid on it is found. Null when there is none. */
export async function makeLink(
  services: Services,
  author: Author,
  { quote, website, ledger, amount_cents, description, back }: LinkRequest,
): Promise<{ payment_url: string | null; refusal: string }> {
  await throttle(services, `payment link ${quote.id}`, LINK_RATE);
  const link = await withPayments(services, quote.id, async (tx) => {
    const stored = await tx.db
      .insertInto('payments')
      .values({
        ...website,
        ...{
          quote_id: quote.id,
          user_id: author?.id ?? quote.user_id,
          method: 'link',
          status: 'starting',
          amount_cents,
        },
        paid_before_cents: ledger.paid_cents,
        transaction_id: newId(quote.number),
        check_at: timestamp(tx, 2 * POLL_MS),
        created_at: timestamp(tx),
      })
      .returningAll()
      .executeTakeFirstOrThrow();
    await recordOnQuote(tx, author, 'quote.payment_started', stored);
    return stored as CardPayment;
  });
  const account = { key: decrypt(services.secret, website.api_key), test: website.test === 1 };
  const order = { order_id: link.transaction_id, amount: amount_cents, description, days_active: LINK_DAYS, back };
  const reply = await createLink(services, account, order);
  if (reply.kind !== 'ok') {
    const refusal = reply.kind === 'refused' ? refusalText(reply) : '';
    await giveUp(services, author, link, refusal);
    return { payment_url: null, refusal };
  }
  const { payment_url } = reply.data;
  await withPayments(services, quote.id, async (tx) => {
    await changePayment(tx, link.id, { payment_url, handed_out: 1 });
    await movePayment(tx, author, link, { status: 'initialized', onlyFrom: 'starting' });
  });
  return { payment_url, refusal: '' };
}

export async function startTrial(
  services: Services,
  actor: CompanyActor,
  id: number,
): Promise<{ payment_url: string }> {
  const key = ownQuote(actor, id);
  const { quote } = await loadClosing(services, key);
  const website = await findWebsiteKey(services, actor.company.id);
  if (!website?.test) throw conflict(texts.noTestKey);
  const { payment_url, refusal } = await makeLink(services, actor, {
    ...{ quote, website, ledger: await readLedger(services, key), amount_cents: TRIAL_CENTS },
    description: texts.purposes.trial(quoteNumber(quote)),
    back: services.config.publicUrl + quotePath(id),
  });
  if (!payment_url) throw refusal ? new HttpError(422, refusal) : new HttpError(503, texts.unreachable);
  return { payment_url };
}
