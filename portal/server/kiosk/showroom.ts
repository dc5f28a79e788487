import type { CompanyActor } from '../core/actor.ts';
import type { Services } from '../core/services.ts';
import { pricingFor } from '../lines/pricing.ts';
import type { Shop } from '../shops/embed/admit-shop.ts';

/** The kiosk is the company's shop in its own colour, but with every product and always with prices. */
export async function showroomOf(services: Services, actor: CompanyActor): Promise<Shop> {
  const { id, name } = actor.company;
  const shop = await services.db.selectFrom('shops').select('accent').where('company_id', '=', id).executeTakeFirst();
  const pricing = await pricingFor(services, actor);
  return {
    key: `kiosk ${id}`,
    companyId: id,
    name,
    accent: shop?.accent ?? null,
    showPrices: true,
    countsVisits: false,
    pricing,
  };
}
