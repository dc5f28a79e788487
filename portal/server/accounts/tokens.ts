import type { Selectable } from 'kysely';
import { newToken, sha256 } from '../core/secrets.ts';
import { DAY, MINUTE, type Services, timestamp } from '../core/services.ts';
import { type Addressee, mailUser } from './mails.ts';
import type { AccountTokenTable } from './tables.ts';

type Purpose = AccountTokenTable['purpose'];
type Token = Selectable<AccountTokenTable>;

export const TOKEN_LIFE_MS: Record<Purpose, number> = {
  invitation: 7 * DAY,
  reset: 30 * MINUTE,
  verification: DAY,
  device: 30 * DAY,
};
const PAGES = { invitation: '/uitnodiging', reset: '/password-reset', verification: '/email-bevestigen' };

export async function issueToken(tx: Services, user: { id: number; email: string }, purpose: Purpose): Promise<string> {
  const token = newToken();
  const expires_at = timestamp(tx, TOKEN_LIFE_MS[purpose]);
  await tx.db
    .insertInto('account_tokens')
    .values({ id: sha256(token), user_id: user.id, purpose, email: user.email, expires_at })
    .execute();
  return token;
}

/** Mails a single-use link to `user.email`, and returns it. */
export async function mailLink(tx: Services, user: Addressee, purpose: keyof typeof PAGES): Promise<string> {
  const url = `${tx.config.publicUrl}${PAGES[purpose]}/${await issueToken(tx, user, purpose)}`;
  await mailUser(tx, user, purpose, url);
  return url;
}

export function findToken(services: Services, token: string, purposes: Purpose[]): Promise<Token | undefined> {
  return services.db
    .selectFrom('account_tokens')
    .selectAll()
    .where('id', '=', sha256(token))
    .where('purpose', 'in', purposes)
    .where('expires_at', '>', timestamp(services))
    .executeTakeFirst();
}

export function liveTokens(services: Services, userId: number, purpose: Purpose): Promise<Token[]> {
  return services.db
    .selectFrom('account_tokens')
    .selectAll()
    .where('user_id', '=', userId)
    .where('purpose', '=', purpose)
    .where('expires_at', '>', timestamp(services))
    .execute();
}

/** True for the one caller that used it up. */
export async function spendToken(tx: Services, token: Token): Promise<boolean> {
  return (await tx.db.deleteFrom('account_tokens').where('id', '=', token.id).executeTakeFirst()).numDeletedRows > 0;
}

/** Those of one purpose, or all. */
export async function voidTokens(tx: Services, userId: number, purpose?: Purpose): Promise<void> {
  const all = tx.db.deleteFrom('account_tokens').where('user_id', '=', userId);
  await (purpose ? all.where('purpose', '=', purpose) : all).execute();
}
