import type { AssemblyOrder } from '../../../shared/api/assembly/assembly-order.ts';
import { fullName } from '../../../shared/text/names.ts';
import { contactAt } from '../accounts/contact-at.ts';
import type { Services } from '../core/services.ts';
import { assemblyPartners } from '../quotes/people.ts';
import type { Job } from './stored-job.ts';

/** The company stands in for an adviser who has left, or has no number. */
export async function adviserOf(services: Services, job: Job): Promise<AssemblyOrder['va']> {
  const { user, ...contact } = await contactAt(services, job.company_id, job.adviser_id);
  return { name: user ? fullName(user) : '', ...contact, dealer_name: job.dealer_name };
}

export async function isPartner(services: Services, companyId: number, userId?: number | null): Promise<boolean> {
  return (await assemblyPartners(services, companyId)).some(({ id }) => id === userId);
}
