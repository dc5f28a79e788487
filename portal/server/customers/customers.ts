import {
  type Customer,
  type CustomerChanges,
  type CustomerFields,
  NO_CUSTOMER,
} from '../../../shared/api/customers/customers.ts';
import { COUNTRIES, type CountryCode, readPostcode } from '../../../shared/text/address.ts';
import { searchText } from '../core/db/list.ts';
import { lock } from '../core/db/transaction.ts';
import { found } from '../core/http/errors.ts';
import { type Services, timestamp } from '../core/services.ts';
import type { CustomerTable } from './tables.ts';

export const CUSTOMER_FIELDS = Object.keys(NO_CUSTOMER) as (keyof CustomerFields)[];

/** Only a customer's own fields, so that a whole request or row can be handed in. */
function merged(before: CustomerFields, changes: CustomerChanges): CustomerFields {
  return Object.fromEntries(CUSTOMER_FIELDS.map((name) => [name, changes[name] ?? before[name]])) as CustomerFields;
}

export function customerFields(row: CustomerFields): CustomerFields {
  return merged(row, {});
}

type Folded = Pick<CustomerTable, 'search' | 'sort_name' | 'sort_place'>;

function withSearch(customer: CustomerFields): CustomerFields & Folded {
  const { country: _, ...found } = customer;
  return {
    ...customer,
    search: searchText(...Object.values(found)),
    sort_name: searchText(customer.last_name, customer.first_name),
    sort_place: searchText(customer.place),
  };
}

/** A visitor's form asks no country, but the postcode tells it. */
export function countryOf(postcode = ''): CountryCode | undefined {
  return (Object.keys(COUNTRIES) as CountryCode[]).find((code) => readPostcode(postcode, code));
}

export async function createCustomer(tx: Services, companyId: number, given: CustomerChanges): Promise<Customer> {
  const country = countryOf(given.postcode);
  const fields = merged({ ...NO_CUSTOMER, ...(country && { country }) }, given);
  const { id } = await tx.db
    .insertInto('customers')
    .values({ ...withSearch(fields), company_id: companyId, created_at: timestamp(tx) })
    .returning('id')
    .executeTakeFirstOrThrow();
  return { id, ...fields };
}

export async function readCustomer(services: Services, companyId: number, id: number): Promise<Customer> {
  return found(
    await services.db
      .selectFrom('customers')
      .select(['id', ...CUSTOMER_FIELDS])
      .where('id', '=', id)
      .where('company_id', '=', companyId)
      .executeTakeFirst(),
  );
}

export async function changeCustomer(
  tx: Services,
  companyId: number,
  id: number,
  changes: CustomerChanges,
): Promise<Customer> {
  await lock(tx, `customer ${id}`);
  const fields = merged(await readCustomer(tx, companyId, id), changes);
  await tx.db.updateTable('customers').set(withSearch(fields)).where('id', '=', id).execute();
  return { id, ...fields };
}

export async function deleteCustomer({ db }: Services, id: number): Promise<void> {
  await db.deleteFrom('customers').where('id', '=', id).execute();
}
