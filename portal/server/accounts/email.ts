import { inTransaction } from '../core/db/transaction.ts';
import { conflict, invalid } from '../core/http/errors.ts';
import { throttle } from '../core/http/throttle.ts';
import { HOUR, type Services, timestamp } from '../core/services.ts';
import { mailUser } from './mails.ts';
import { texts } from './texts.ts';
import { findToken, liveTokens, mailLink, spendToken, voidTokens } from './tokens.ts';
import { findUser, readUser, recordOn, type StoredUser, userSearch } from './users.ts';

const LINKS = { limit: 5, windowMs: HOUR };

/** Call it outside a transaction, before `mailVerification`: it is a mail to an address of the user's choice. */
export function limitVerifications(services: Services, userId: number): Promise<void> {
  return throttle(services, `verification ${userId}`, LINKS);
}

/** Whether another account has the address shows only to whoever opens the link. */
export async function mailVerification(tx: Services, user: StoredUser, email: string): Promise<void> {
  await voidTokens(tx, user.id, 'verification');
  await mailLink(tx, { ...user, email }, 'verification');
}

export async function pendingEmail(services: Services, user: StoredUser): Promise<string | null> {
  const links = await liveTokens(services, user.id, 'verification');
  return links.find(({ email }) => email !== user.email)?.email ?? null;
}

export async function resendVerification(services: Services, userId: number): Promise<void> {
  const user = await readUser(services, userId);
  const pending = await pendingEmail(services, user);
  if (!pending && user.email_verified_at) throw conflict(texts.alreadyVerified);
  await limitVerifications(services, userId);
  await inTransaction(services, (tx) => mailVerification(tx, user, pending ?? user.email));
}

/** Voids the links that went to the old address, and tells it of the change. The new one is not verified yet. */
export async function moveAddress(tx: Services, user: StoredUser, email: string): Promise<void> {
  if (await findUser(tx, { email })) throw invalid('email', texts.emailTaken);
  await tx.db
    .updateTable('users')
    .set({ email, email_verified_at: null, ...userSearch({ ...user, email }) })
    .where('id', '=', user.id)
    .execute();
  await voidTokens(tx, user.id);
  if (user.password_hash) await mailUser(tx, user, 'emailChanged');
}

export function verifyEmail(services: Services, token: string): Promise<{ email: string }> {
  return inTransaction(services, async (tx) => {
    const link = await findToken(tx, token, ['verification']);
    const user = link && (await findUser(tx, { id: link.user_id }));
    if (!link || !user?.admitted || !(await spendToken(tx, link))) throw invalid('token', texts.deadLink);
    const moved = link.email !== user.email;
    if (moved) await moveAddress(tx, user, link.email);
    await tx.db
      .updateTable('users')
      .set({ email_verified_at: timestamp(tx) })
      .where('id', '=', user.id)
      .execute();
    await recordOn(tx, user, moved ? 'email_changed' : 'email_verified');
    return { email: link.email };
  });
}
