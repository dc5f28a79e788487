import type { SessionUser } from '../../../shared/api/accounts/session.ts';
import type { Terms } from './terms.ts';

export type ActorCompany = NonNullable<SessionUser['company']> & { terms: Terms };

/** The user behind a request. */
export interface Actor extends SessionUser {
  company: ActorCompany | null;
  sessionId: string;
  /** The Beheerder who is acting as this user. */
  impersonatorId: number | null;
  kiosk: boolean;
}

export interface CompanyActor extends Actor {
  company: ActorCompany;
}

export function toSessionUser({ id, first_name, last_name, email, roles, company }: Actor): SessionUser {
  const visible = company && {
    id: company.id,
    name: company.name,
    leads_enabled: company.leads_enabled,
    quotes_enabled: company.quotes_enabled,
  };
  return { id, first_name, last_name, email, roles, company: visible };
}

/** The API token behind a request. */
export interface Bearer {
  id: number;
  name: string;
  /** A dealer's company id, or null for the manufacturer. */
  owner: number | null;
}
