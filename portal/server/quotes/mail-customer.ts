import { customerName } from '../../../shared/api/customers/customers.ts';
import type { Quote } from '../../../shared/api/quotes/quote.ts';
import { type Mail, sendMail } from '../core/mail/send-mail.ts';
import type { Services } from '../core/services.ts';
import type { Letter } from './letter.ts';
import { letterTexts } from './texts.ts';

/** In the dealer's name, between a greeting and the adviser's regards. */
export function mailCustomer(
  tx: Services,
  { customer }: Quote,
  { seller, adviser }: Letter,
  { blocks, ...mail }: Pick<Mail, 'subject' | 'blocks' | 'attachments'>,
): Promise<void> {
  return sendMail(tx, {
    ...mail,
    sender: seller.name,
    to: customer.email,
    replyTo: adviser.email || undefined,
    blocks: [
      letterTexts.greeting(customerName(customer)),
      ...blocks,
      [letterTexts.regards, adviser.name, adviser.phone].filter(Boolean).join('\n'),
    ],
  });
}
