import type { Services } from '../core/services.ts';

interface Person {
  id: number;
  first_name: string;
  last_name: string;
}

const PERSON = ['users.id', 'users.first_name', 'users.last_name'] as const;

export function assemblyPartners(services: Services, companyId: number): Promise<Person[]> {
  return services.db
    .selectFrom('assembly_partners')
    .innerJoin('users', 'users.id', 'assembly_partners.user_id')
    .select(PERSON)
    .where('assembly_partners.company_id', '=', companyId)
    .where('users.active', '=', 1)
    .orderBy('users.search')
    .execute();
}

export function advisers(services: Services, companyId: number): Promise<Person[]> {
  return services.db
    .selectFrom('users')
    .select(PERSON)
    .where('users.company_id', '=', companyId)
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom('quotes')
          .select('quotes.id')
          .where('quotes.company_id', '=', companyId)
          .whereRef('quotes.user_id', '=', 'users.id'),
      ),
    )
    .orderBy('users.search')
    .execute();
}
