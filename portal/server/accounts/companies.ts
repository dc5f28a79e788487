import type { Selectable, Updateable } from 'kysely';
import type { CompanyContact } from '../../../shared/api/accounts/account.ts';
import { isForeignVatNumber } from '../../../shared/quotes/company-numbers.ts';
import { POSTCODE_ERROR, readCountry, readPostcode } from '../../../shared/text/address.ts';
import { searchText } from '../core/db/list.ts';
import type { CompanyTable } from '../core/db/schema.ts';
import { lock } from '../core/db/transaction.ts';
import { found, invalid } from '../core/http/errors.ts';
import { type Author, type Happening, record } from '../core/record.ts';
import { type Services, timestamp } from '../core/services.ts';
import { texts } from './texts.ts';
import { changedFields } from './users.ts';

export type StoredCompany = Selectable<CompanyTable>;
type Searched = Pick<StoredCompany, 'search' | 'contact_search'>;
export type CompanyChanges = Omit<Updateable<CompanyTable>, 'id' | keyof Searched | 'created_at'>;

export async function readCompany(services: Services, id: number): Promise<StoredCompany> {
  return found(await services.db.selectFrom('companies').selectAll().where('id', '=', id).executeTakeFirst());
}

export function contactOf(company: StoredCompany): CompanyContact {
  const { name, street_name, house_number, postcode, place, country, phone_number, email } = company;
  return { name, street_name, house_number, postcode, place, country, phone_number, email };
}

export function companySearch(company: CompanyChanges): Searched {
  return {
    search: searchText(company.name, company.place, company.customer_number, company.email),
    contact_search: searchText(company.phone_number, company.street_name, company.postcode),
  };
}

/** The columns of a whole company that follow from others, or that are stored in one form. */
function tidied(company: CompanyChanges): Pick<StoredCompany, 'country' | 'postcode' | 'email'> & Searched {
  const country = readCountry(company.country || 'NL');
  if (!country) throw invalid('country', texts.wrongCountry);
  const postcode = company.postcode ? readPostcode(company.postcode, country) : '';
  if (postcode === null) throw invalid('postcode', POSTCODE_ERROR);
  const email = company.email?.toLowerCase() ?? '';
  return { country, postcode, email, ...companySearch(company) };
}

async function claimNumber(tx: Services, number: string | undefined): Promise<void> {
  if (!number) return;
  await lock(tx, 'customer numbers');
  const holder = await tx.db
    .selectFrom('companies')
    .select('name')
    .where('customer_number', '=', number)
    .executeTakeFirst();
  if (holder) throw invalid('customer_number', texts.numberTaken(holder.name));
}

type NewCompany = CompanyChanges & { name: string };

export const companyRow = (company: NewCompany): NewCompany & Searched => ({ ...company, ...tidied(company) });

export function companyCreated(id: number, { name, discount_basis_points }: NewCompany): Happening {
  return { action: 'company.created', subject_id: id, company_id: id, details: { name, discount_basis_points } };
}

export async function createCompany(tx: Services, author: Author, company: NewCompany): Promise<number> {
  await claimNumber(tx, company.customer_number);
  const { id } = await tx.db
    .insertInto('companies')
    .values({ ...companyRow(company), created_at: timestamp(tx) })
    .returning('id')
    .executeTakeFirstOrThrow();
  await record(tx, author, companyCreated(id, company));
  return id;
}

export async function updateCompany(tx: Services, author: Author, id: number, given: CompanyChanges): Promise<void> {
  await lock(tx, `company ${id}`);
  const before = await readCompany(tx, id);
  const typed = changedFields(before, given);
  const { search, contact_search, ...forms } = tidied({ ...before, ...typed });
  const changes = changedFields(before, { ...typed, ...forms });
  if (Object.keys(changes).length === 0) return;
  const { reverse_charge, vat_number } = { ...before, ...changes };
  if (reverse_charge && !isForeignVatNumber(vat_number))
    throw invalid(changes.reverse_charge ? 'reverse_charge' : 'vat_number', texts.reverseChargeNumber);
  if (before.reverse_charge && reverse_charge && changes.country === 'NL')
    throw invalid('country', texts.reverseChargeCountry);
  await claimNumber(tx, changes.customer_number);
  await tx.db
    .updateTable('companies')
    .set({ ...changes, search, contact_search })
    .where('id', '=', id)
    .execute();
  const details = { before: Object.fromEntries(Object.entries(before).filter(([name]) => name in changes)), changes };
  await record(tx, author, { action: 'company.changed', subject_id: id, company_id: id, details });
}
