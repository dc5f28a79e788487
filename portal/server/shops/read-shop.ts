import { randomBytes } from 'node:crypto';
import type { ShopSettings } from '../../../shared/api/shops/shops.ts';
import { fromJson, toJson } from '../core/db/values.ts';
import { type Services, timestamp } from '../core/services.ts';

/** A new shop allows no website yet. */
async function openShop(services: Services, company_id: number): Promise<void> {
  const key = `pk_${randomBytes(12).toString('hex')}`;
  await services.db
    .insertInto('shops')
    .values({ key, company_id, origins: toJson<string[]>([]), created_at: timestamp(services) })
    .onConflict((conflict) => conflict.column('company_id').doNothing())
    .execute();
}

export async function readShop(services: Services, companyId: number): Promise<ShopSettings> {
  const query = services.db
    .selectFrom('shops')
    .innerJoin('companies', 'companies.id', 'shops.company_id')
    .select(['key', 'origins', 'products', 'accent', 'show_prices', 'count_visits', 'markup_basis_points'])
    .select('consumer_vat_percent')
    .where('company_id', '=', companyId);
  if (!(await query.executeTakeFirst())) await openShop(services, companyId);
  const shop = await query.executeTakeFirstOrThrow();
  return {
    ...shop,
    server: services.config.publicUrl,
    origins: fromJson(shop.origins),
    products: shop.products && fromJson(shop.products),
    show_prices: shop.show_prices === 1,
    count_visits: shop.count_visits === 1,
  };
}
