import type { CompanyActor } from '../accounts/actor.ts';
import { liveCatalogue } from '../catalogue/live.ts';
import type { Services } from '../services.ts';
import type { Pricing } from './price-line.ts';
import { termsOf } from './terms.ts';

export async function pricingFor(services: Services, actor: CompanyActor): Promise<Pricing> {
  return { catalogue: await liveCatalogue(services), terms: actor.company.terms };
}

/** For work that no user of the company asked for. */
export async function companyPricing(services: Services, companyId: number): Promise<Pricing> {
  return { catalogue: await liveCatalogue(services), terms: await termsOf(services, companyId) };
}
