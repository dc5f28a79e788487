import type { CompanyActor } from '../accounts/actor.ts';
import { liveCatalogue } from '../catalogue/live.ts';
import type { Services } from '../services.ts';
import type { Pricing } from './price-line.ts';

export async function pricingFor(services: Services, actor: CompanyActor): Promise<Pricing> {
  return { catalogue: await liveCatalogue(services), terms: actor.company.terms };
}
