import { insertAllForIds } from '../../core/db/insert-all.ts';
import { lock } from '../../core/db/transaction.ts';
import { type Author, type Happening, recordAll } from '../../core/record.ts';
import { type Services, timestamp } from '../../core/services.ts';
import { type CompanyChanges, companyCreated, companyRow } from '../companies.ts';
import { type NewUser, userRow } from '../create-user.ts';

export interface DealerRows {
  company: ReturnType<typeof companyRow>;
  users: { row: ReturnType<typeof userRow>; roles: string[] }[];
}

export function dealerRows(company: CompanyChanges & { name: string }, users: NewUser[]): DealerRows {
  return {
    company: companyRow(company),
    users: users.map((user) => {
      const roles = [...new Set(user.roles)];
      return { row: userRow({ ...user, roles }), roles };
    }),
  };
}

/** Many at once, whose numbers and addresses are known to be free. Their users get no invitation yet. */
export async function addDealers(tx: Services, author: Author, dealers: DealerRows[]): Promise<void> {
  await lock(tx, 'customer numbers');
  const created_at = timestamp(tx);
  const companyIds = await insertAllForIds(
    tx.db,
    'companies',
    dealers.map(({ company }) => ({ created_at, ...company })),
  );
  const users = dealers.flatMap((dealer, at) => dealer.users.map((user) => ({ company_id: companyIds[at], ...user })));
  const userIds = await insertAllForIds(
    tx.db,
    'users',
    users.map(({ row, company_id }) => ({ created_at, company_id, ...row })),
  );
  await recordAll(tx, author, [
    ...dealers.map(({ company }, at) => companyCreated(companyIds[at] as number, company)),
    ...users.map(
      ({ company_id, roles }, at): Happening => ({
        action: 'user.created',
        subject_id: userIds[at],
        company_id,
        details: { roles },
      }),
    ),
  ]);
}
