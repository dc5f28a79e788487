// Demo data: these companies and people do not exist.

import { addUser, mailUserLink } from '../accounts/admin/invite.ts';
import { FIRST_ROLES } from '../accounts/admin/manage-dealer.ts';
import { createCompany } from '../accounts/companies.ts';
import { readUser, recordOn } from '../accounts/users.ts';
import { type Services, timestamp } from '../core/services.ts';
import type { DemoIds } from './accounts.ts';
import { daysAgo } from './filler.ts';

const DEALERS = [
  { name: 'Koel & Donker', place: 'Zwolle', postcode: '8011 LV', discount: 38, user: 'Koen', days: 700 },
  { name: 'Schaduwrijk', place: 'Haarlem', postcode: '2011 RD', discount: 42.5, user: 'Sanne', days: 420 },
  { name: 'Luifelhuis Kempen', place: 'Turnhout', postcode: '2300', discount: 35, user: 'Lotte', days: 210 },
  { name: 'Noorderzon Montage', place: 'Groningen', postcode: '9712 HN', discount: 30, user: 'Nadia', days: 2 },
];

/** More dealers for the back office's lists. The newest has an open invitation, in the demo's mailbox. */
export async function fillDealers(tx: Services, ids: DemoIds): Promise<void> {
  const admin = { id: ids.users.beheer, impersonatorId: null };
  const { password_hash } = await readUser(tx, admin.id);
  for (const [index, { name, place, postcode, discount, user, days }] of DEALERS.entries()) {
    const then = daysAgo(tx, days);
    const email = `${user.toLowerCase()}@example.com`;
    const company_id = await createCompany(then, admin, {
      name: `${name} (demo)`,
      customer_number: `D${1003 + index}`,
      street_name: 'Voorbeeldstraat',
      house_number: String(index + 1),
      postcode,
      place,
      country: postcode.length === 4 ? 'BE' : 'NL',
      email,
      discount_basis_points: discount * 100,
    });
    const id = await addUser(then, admin, {
      first_name: user,
      last_name: 'Demo',
      email,
      roles: FIRST_ROLES,
      company_id,
    });
    if (days < 7) {
      await mailUserLink(then, admin, id);
      continue;
    }
    const last_login_at = timestamp(daysAgo(tx, 1 + index * 9));
    const joined = { password_hash, email_verified_at: timestamp(then), last_login_at };
    await tx.db.updateTable('users').set(joined).where('id', '=', id).execute();
    await recordOn(then, { id, company_id }, 'joined');
  }
}
