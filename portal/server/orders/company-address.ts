import type { Address } from '../../../shared/api/address.ts';
import type { Services } from '../core/services.ts';

/** Null while a part of it is missing. */
export async function companyAddress(services: Services, companyId: number): Promise<Address | null> {
  const address = await services.db
    .selectFrom('companies')
    .select(['street_name', 'house_number', 'postcode', 'place', 'country'])
    .where('id', '=', companyId)
    .executeTakeFirstOrThrow();
  return Object.values(address).every(Boolean) ? address : null;
}
