import { invalid } from '../core/http/errors.ts';
import { newToken, sameSecret, sign } from '../core/secrets.ts';
import { DAY, type Services } from '../core/services.ts';
import { texts } from './texts.ts';

/** Less than anyone needs to fill in the form; our own form waits out what is left. */
export const TICKET_WAIT_MS = 2000;

function signed(services: Services, shop: string, issuedAt: string, nonce: string): string {
  return `v1.${issuedAt}.${nonce}.${sign(services.secret, 'checkout ticket', `${shop} ${issuedAt} ${nonce}`)}`;
}

/** Nothing is stored until a lead uses it up, so asking for tickets costs us nothing. */
export function issueTicket(services: Services, shop: string): string {
  return signed(services, shop, String(services.now().getTime()), newToken().slice(0, 16));
}

/** Call it in the transaction that stores the ticket with its lead. */
export async function checkTicket(tx: Services, shop: string, ticket: string): Promise<void> {
  const [, issuedAt = '', nonce = ''] = ticket.split('.');
  const age = tx.now().getTime() - Number(issuedAt);
  const used = await tx.db.selectFrom('leads').select('id').where('ticket', '=', ticket).executeTakeFirst();
  if (used || age > DAY || !sameSecret(ticket, signed(tx, shop, issuedAt, nonce)))
    throw invalid('ticket', texts.staleTicket);
  // Timers fire a little early, and the clocks of two server processes differ.
  if (age < TICKET_WAIT_MS * 0.75) throw invalid('ticket', texts.hastyTicket);
}
