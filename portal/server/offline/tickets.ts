import type { OutputOf } from '../../../shared/api/endpoint.ts';
import type { getDeviceStanding } from '../../../shared/api/offline/device.ts';
import type { AuditAction } from '../../../shared/audit/actions.ts';
import { findUser } from '../accounts/users.ts';
import { sameSecret, sign } from '../core/secrets.ts';
import { type Services, timestamp } from '../core/services.ts';

// Once a login has ended, the server no longer knows whose device calls. A ticket says so, and opens nothing.

/** What someone does who has lost a phone. */
const ALARMS: AuditAction[] = [
  'user.logins_ended',
  'user.password_changed',
  'user.password_reset',
  'user.two_factor_reset',
];

const ticketOf = ({ secret }: Services, id: string, issued: string): string =>
  `${id} ${issued} ${sign(secret, 'device', `${id} ${issued}`)}`;

export const ticketFor = (services: Services, userId: number): string =>
  ticketOf(services, String(userId), timestamp(services));

export async function standingOf(
  services: Services,
  ticket: string,
): Promise<OutputOf<typeof getDeviceStanding>['keep']> {
  const [id = '', issued = ''] = ticket.split(' ');
  // As after a change of secret, which is no reason to destroy anyone's work.
  if (!sameSecret(ticket, ticketOf(services, id, issued))) return 'unsent';
  if (!(await findUser(services, { id: Number(id) }))?.admitted) return 'nothing';
  const alarm = await services.db
    .selectFrom('audit')
    .select('id')
    .where('subject_id', '=', Number(id))
    .where('action', 'in', ALARMS)
    .where('created_at', '>=', issued)
    .executeTakeFirst();
  return alarm ? 'unsent' : 'all';
}
