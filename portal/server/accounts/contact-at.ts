import type { Services } from '../core/services.ts';
import { readCompany } from './companies.ts';
import { findUser, type StoredUser } from './users.ts';

export interface Contact {
  /** Null once their account is closed, or is no longer this company's. */
  user: StoredUser | null;
  /** The user's, or else the company's. Either can be empty. */
  email: string;
  phone_number: string;
}

/** Whom to tell of a company's order, quote or assembly. Someone who has left must hear no more of its prices or customers. */
export async function contactAt(services: Services, companyId: number, userId: number | null): Promise<Contact> {
  const known = userId === null ? undefined : await findUser(services, { id: userId });
  const user = known?.active && known.company_id === companyId ? known : null;
  const company = await readCompany(services, companyId);
  return { user, email: user?.email ?? company.email, phone_number: user?.phone_number || company.phone_number };
}
