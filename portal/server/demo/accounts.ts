// Demo data: these companies and people do not exist.
import { DEMO_PASSWORD, DEMO_USERS } from '../../../shared/demo.ts';
import { companySearch } from '../accounts/companies.ts';
import { createUser } from '../accounts/create-user.ts';
import { hashPassword } from '../accounts/passwords.ts';
import { toJson } from '../core/db/values.ts';
import { DAY, type Services, timestamp } from '../core/services.ts';
import { writeSettings } from '../core/settings.ts';

export { DEMO_PASSWORD, DEMO_USERS };
export const DEMO_SHOP = 'pk_demo';

const COMPANIES = [
  {
    customer_number: 'D1001',
    name: 'Zonwering De Linde (demo)',
    street_name: 'Lindelaan',
    house_number: '12',
    postcode: '3811 AB',
    place: 'Amersfoort',
    phone_number: '033 000 00 01',
    email: 'dealer@example.com',
    kvk_number: '00000001',
    vat_number: 'NL000000001B01',
    discount_basis_points: 4000,
  },
  {
    customer_number: 'D1002',
    name: 'Rolluikhuis Zuid (demo)',
    street_name: 'Markt',
    house_number: '3',
    postcode: '5611 EB',
    place: 'Eindhoven',
    phone_number: '040 000 00 02',
    email: 'dealer2@example.com',
    kvk_number: '00000002',
    vat_number: 'NL000000002B01',
    discount_basis_points: 3500,
  },
];

export type DemoUser = keyof typeof DEMO_USERS;

export interface DemoIds {
  /** The company of `dealer` and `adviseur`. */
  company: number;
  company2: number;
  users: Record<DemoUser, number>;
}

let passwordHash: Promise<string> | undefined;

export async function fillAccounts(tx: Services): Promise<DemoIds> {
  passwordHash ??= hashPassword(DEMO_PASSWORD);
  // Before the oldest of the demo's orders.
  const created_at = timestamp(tx, -800 * DAY);
  const companyIds: number[] = [];
  for (const company of COMPANIES) {
    const values = {
      ...company,
      ...companySearch(company),
      created_at,
    };
    companyIds.push((await tx.db.insertInto('companies').values(values).returning('id').executeTakeFirstOrThrow()).id);
  }
  const [company = 0, company2 = 0] = companyIds;

  const users = {} as DemoIds['users'];
  for (const [name, user] of Object.entries(DEMO_USERS)) {
    users[name as DemoUser] = await createUser(tx, {
      email: `${name}@example.com`,
      first_name: user.first_name,
      last_name: user.last_name,
      phone_number: '06 00 00 00 00',
      roles: [user.role],
      company_id: user.company === null ? null : companyIds[user.company],
      password_hash: await passwordHash,
      email_verified_at: created_at,
    });
  }

  await tx.db.insertInto('assembly_partners').values({ company_id: company, user_id: users.monteur }).execute();
  await tx.db
    .insertInto('shops')
    .values({ key: DEMO_SHOP, company_id: company, origins: toJson(['loopback']), created_at })
    .execute();
  await writeSettings(tx, {
    site_name: 'Lamel',
    contact_email: 'binnendienst@example.com',
    contact_tel: '088 000 00 00',
    contact_whatsapp: '06 00 00 00 00',
  });
  return { company, company2, users };
}
