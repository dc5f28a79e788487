import { hasRole } from '../../../../shared/api/access.ts';
import type * as api from '../../../../shared/api/accounts/users.ts';
import type { InputOf } from '../../../../shared/api/endpoint.ts';
import { bit } from '../../core/db/values.ts';
import { conflict, invalid } from '../../core/http/errors.ts';
import type { Author } from '../../core/record.ts';
import { type Services, timestamp } from '../../core/services.ts';
import { createUser } from '../create-user.ts';
import { texts } from '../texts.ts';
import { mailLink, voidTokens } from '../tokens.ts';
import { readUser, recordOn } from '../users.ts';

type NewUser = InputOf<typeof api.inviteUser>;

/** Who sells must have a company. A fitter or Beheerder who does not sell has none, so none of its data. */
export async function companyFor(tx: Services, { roles, company_id }: NewUser): Promise<number | null> {
  if (roles.length === 0) throw invalid('roles', texts.needsRole);
  if (!hasRole({ roles }, 'Dealer') && !hasRole({ roles }, 'Verkoopadviseur')) return null;
  if (!company_id) throw invalid('company_id', texts.needsCompany);
  const company = await tx.db.selectFrom('companies').select('id').where('id', '=', company_id).executeTakeFirst();
  if (!company) throw invalid('company_id', texts.noSuchDealer);
  return company.id;
}

/** An invitation, which voids the one before it; or for a user who has a password, a link to reset that. */
export async function mailUserLink(tx: Services, author: Author, userId: number): Promise<api.Invitation> {
  const user = await readUser(tx, userId);
  if (!user.admitted) throw conflict(texts.inactive);
  const purpose = user.password_hash ? 'reset' : 'invitation';
  await voidTokens(tx, user.id, purpose);
  const link = await mailLink(tx, user, purpose);
  if (purpose === 'invitation')
    await tx.db
      .updateTable('users')
      .set({ invited_at: timestamp(tx) })
      .where('id', '=', user.id)
      .execute();
  await recordOn(tx, user, purpose === 'invitation' ? 'invited' : 'reset_mailed', author);
  return { email: user.email, link: tx.config.smtpUrl ? null : link };
}

/** Without an invitation yet. */
export async function addUser(tx: Services, author: Author, user: NewUser): Promise<number> {
  const company_id = await companyFor(tx, user);
  const roles = [...new Set(user.roles)];
  const id = await createUser(tx, { ...user, roles, company_id, two_factor_required: bit(!!user.two_factor_required) });
  await recordOn(tx, { id, company_id }, 'created', author, { roles });
  return id;
}

export async function inviteUser(
  tx: Services,
  author: Author,
  user: NewUser,
): Promise<{ id: number; invitation: api.Invitation }> {
  const id = await addUser(tx, author, user);
  return { id, invitation: await mailUserLink(tx, author, id) };
}
