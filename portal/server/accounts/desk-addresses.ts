import { hasRole } from '../../../shared/api/access.ts';
import { fromJson } from '../core/db/values.ts';
import type { Services } from '../core/services.ts';
import { readSettings } from '../core/settings.ts';

/** Until the sales desk has an address, every Beheerder gets its mail: an order must never go unnoticed. */
export async function deskAddresses(tx: Services): Promise<string[]> {
  const { contact_email } = await readSettings(tx);
  if (contact_email) return [contact_email];
  const users = await tx.db.selectFrom('users').select(['email', 'roles']).where('active', '=', 1).execute();
  return users.filter(({ roles }) => hasRole({ roles: fromJson(roles) }, 'Beheerder')).map(({ email }) => email);
}
