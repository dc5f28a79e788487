import { liveCatalogue } from '../catalogue/live.ts';
import type { CompanyActor } from '../core/actor.ts';
import type { Services } from '../core/services.ts';
import { termsOf } from '../core/terms.ts';
import type { Pricing } from './price-line.ts';

export async function pricingFor(services: Services, actor: CompanyActor): Promise<Pricing> {
  return { catalogue: await liveCatalogue(services), terms: actor.company.terms };
}

/** For work that no user of the company asked for. */
export async function companyPricing(services: Services, companyId: number): Promise<Pricing> {
  return { catalogue: await liveCatalogue(services), terms: await termsOf(services, companyId) };
}
