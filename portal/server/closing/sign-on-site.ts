import type { Context } from 'hono';
import { type confirmQuote, SIGNATURES_REQUIRED, type saveSignatures } from '../../../shared/api/closing/closing.ts';
import { customerName } from '../../../shared/api/customers/customers.ts';
import type { InputOf, OutputOf } from '../../../shared/api/endpoint.ts';
import type { Quote } from '../../../shared/api/quotes/quote.ts';
import { depositOf } from '../../../shared/quotes/payment-terms.ts';
import { fullName } from '../../../shared/text/names.ts';
import { isPrintable, LATIN_LETTERS } from '../../../shared/text/script.ts';
import type { CompanyActor } from '../core/actor.ts';
import { takeSignature } from '../core/files/take-signature.ts';
import { invalid } from '../core/http/errors.ts';
import type { Services } from '../core/services.ts';
import { findOrder } from '../orders/read-orders.ts';
import { requireAsShown } from '../quotes/issue-quote.ts';
import { type Drawn, keptSignatures } from '../quotes/kept-signatures.ts';
import { requireMove, withQuote } from '../quotes/move-quote.ts';
import { readQuote } from '../quotes/read-quote.ts';
import { loadClosing } from './read-closing.ts';
import { signQuote } from './sign-quote.ts';
import { texts } from './texts.ts';

interface Adviser {
  services: Services;
  http: Context;
  actor: CompanyActor;
}

export async function keepSignatures(
  { services, actor }: Adviser,
  input: InputOf<typeof saveSignatures>,
): Promise<void> {
  for (const field of ['customer_signature', 'advisor_signature'] as const)
    if (input[field]) await takeSignature(input[field], field);
  await withQuote(services, { companyId: actor.company.id, id: input.id }, async (tx, quote) => {
    requireAsShown(quote, input.fingerprint);
    requireMove(quote, 'accept');
    const kept = await keptSignatures(tx, quote);
    const { customer_signature = kept.customer_signature, advisor_signature = kept.advisor_signature } = input;
    const row = {
      fingerprint: quote.fingerprint,
      customer: customer_signature ?? '',
      adviser: advisor_signature ?? '',
    };
    await tx.db
      .insertInto('quote_signatures')
      .values({ quote_id: quote.id, ...row })
      .onConflict((conflict) => conflict.column('quote_id').doUpdateSet(row))
      .execute();
  });
}

/** A signature that the call leaves out is taken from those kept. Confirming twice is once. */
export async function signOnSite(
  call: Adviser,
  input: InputOf<typeof confirmQuote>,
): Promise<OutputOf<typeof confirmQuote>> {
  const { services, actor } = call;
  const key = { companyId: actor.company.id, id: input.id };
  const quote = await readQuote(services, key);
  requireAsShown(quote, input.fingerprint);
  const signed = quote.status !== 'Akkoord' && (await sign(call, quote, input));
  const order = await findOrder(services, key.companyId, (await loadClosing(services, key)).order_id);
  const message = signed ? texts.confirmed(quote.customer.email) : texts.alreadyConfirmed;
  return { status: 'succes', message, order_id: order.id, order_number: order.number };
}

async function sign(call: Adviser, quote: Quote, input: InputOf<typeof confirmQuote>): Promise<boolean> {
  const { services, actor } = call;
  requireMove(quote, 'accept');
  const { deposit_cents = depositOf(quote) || null } = input;
  if (input.deposit_cents === 0 || (input.deposit_cents ?? -1) >= quote.total_cents)
    throw invalid('deposit_cents', texts.depositTooHigh);
  const customer_name = input.customer_name || customerName(quote.customer);
  if (!isPrintable(customer_name)) throw invalid('customer_name', LATIN_LETTERS);
  if (!isPrintable(fullName(actor))) throw invalid('advisor_signature', texts.ownNameInLatin);
  const kept = await keptSignatures(services, quote);
  const take = (field: keyof Drawn): Promise<Buffer> =>
    takeSignature(input[field] === undefined ? kept[field] : input[field], field, SIGNATURES_REQUIRED);
  return signQuote(call, quote, {
    deposit_cents,
    signatures: { customer: await take('customer_signature'), adviser: await take('advisor_signature') },
    signers: {
      channel: 'on_site',
      customer_name,
      adviser_name: fullName(actor),
      account: actor.email,
    },
  });
}
