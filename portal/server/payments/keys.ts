import { decrypt } from '../core/secrets.ts';
import type { Services } from '../core/services.ts';
import { type Account, BAD_KEY, type Reply } from './multisafepay.ts';
import type { CardPayment } from './tables.ts';
import { findTerminal } from './terminal.ts';
import { findWebsiteKey } from './website-key.ts';

/** The key that the payment has, and the dealer's present one of its kind. */
export async function accountsOf(services: Services, payment: CardPayment): Promise<(Account & { sealed: string })[]> {
  const online = payment.method === 'link';
  const present = await (online ? findWebsiteKey : findTerminal)(services, payment.company_id);
  const fits = present && (!('test' in present) || present.test === payment.test);
  return [payment.api_key, fits && present.api_key]
    .flatMap((sealed) => (sealed ? { sealed, key: decrypt(services.secret, sealed), test: payment.test === 1 } : []))
    .filter(({ key }, place, all) => all.findIndex((other) => other.key === key) === place);
}

/** Calls with the first key that MultiSafepay takes. One that it knows the payment under is kept with the payment. */
export async function ask<T>(
  services: Services,
  payment: CardPayment,
  call: (services: Services, account: Account, id: string) => Promise<Reply<T>>,
): Promise<Reply<T>> {
  for (const account of await accountsOf(services, payment)) {
    const reply = await call(services, account, payment.transaction_id);
    if (reply.kind === 'ok' && account.sealed !== payment.api_key)
      await services.db.updateTable('payments').set({ api_key: account.sealed }).where('id', '=', payment.id).execute();
    if (reply.kind !== 'refused' || reply.code !== BAD_KEY) return reply;
  }
  return { kind: 'refused', code: BAD_KEY, info: '' };
}
