import { consumerCharges } from '../../../shared/api/charge.ts';
import { customerName } from '../../../shared/api/customers/customers.ts';
import type { Quote } from '../../../shared/api/quotes/quote.ts';
import { priceText } from '../../../shared/pricing/on-request.ts';
import { quotePath } from '../../../shared/quotes/lifecycle.ts';
import { type Mail, sendMail } from '../core/mail/send-mail.ts';
import type { Services } from '../core/services.ts';
import type { Letter } from './letter.ts';
import { letterTexts } from './texts.ts';

/** To stand under the total. */
export function chargeMailRows({ charges }: Pick<Quote, 'charges'>): [string, string][] {
  return consumerCharges(charges).map(({ label, consumer_cents }) => [
    letterTexts.ofWhich(label),
    priceText(consumer_cents),
  ]);
}

/** In the dealer's name, between a greeting and the adviser's regards. */
export function mailCustomer(
  tx: Services,
  { id, company_id, user_id, status, customer }: Quote,
  { seller, adviser }: Letter,
  { blocks, ...mail }: Pick<Mail, 'subject' | 'blocks' | 'attachments'>,
  sentBy = user_id,
): Promise<void> {
  return sendMail(tx, {
    ...mail,
    sender: seller.name,
    to: customer.email,
    // An open quote's PDF and link are for this address, so another address takes a new revision.
    origin: {
      company_id,
      user_id: sentBy,
      path: quotePath(id),
      ...(status === 'Akkoord' && { customer_id: customer.id }),
    },
    replyTo: adviser.email || undefined,
    blocks: [
      letterTexts.greeting(customerName(customer)),
      ...blocks,
      [letterTexts.regards, adviser.name, adviser.phone].filter(Boolean).join('\n'),
    ],
  });
}
