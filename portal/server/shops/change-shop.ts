import type { InputOf } from '../../../shared/api/endpoint.ts';
import { changeShop as endpoint, type ShopSettings } from '../../../shared/api/shops/shops.ts';
import { liveCatalogue } from '../catalogue/live.ts';
import type { CompanyActor } from '../core/actor.ts';
import { lock } from '../core/db/transaction.ts';
import { bit, toJson } from '../core/db/values.ts';
import { mergeEdit } from '../core/http/edit.ts';
import { invalid } from '../core/http/errors.ts';
import { record } from '../core/record.ts';
import type { Services } from '../core/services.ts';
import { readShop } from './read-shop.ts';

/** A product that has left the catalogue since it was chosen may stay on the list: it can come back. */
async function checkProducts(tx: Services, chosen: string[], before: string[]): Promise<void> {
  const { products } = await liveCatalogue(tx);
  const unknown = chosen.find((slug) => !products.has(slug) && !before.includes(slug));
  if (unknown) throw invalid('products', `Het product ‘${unknown}’ bestaat niet.`);
  if (!chosen.some((slug) => products.has(slug))) throw invalid('products', 'Kies ten minste één product.');
}

export async function changeShop(
  tx: Services,
  actor: CompanyActor,
  given: InputOf<typeof endpoint>,
): Promise<ShopSettings> {
  const company_id = actor.company.id;
  await lock(tx, `shop ${company_id}`);
  const before = await readShop(tx, company_id);
  const input = mergeEdit(endpoint.input, given, before);
  if (input.products) await checkProducts(tx, input.products, before.products ?? []);

  const changes = Object.entries(input)
    .map(([name, value]) => [name, Array.isArray(value) ? [...new Set(value)] : value] as const)
    .filter(([name, value]) => value !== undefined && toJson(value) !== toJson(before[name as keyof typeof input]));
  if (changes.length === 0) return before;
  const details = Object.fromEntries(changes);
  const shop: ShopSettings = { ...before, ...details };

  await tx.db
    .updateTable('shops')
    .set({
      origins: toJson(shop.origins),
      products: shop.products && toJson(shop.products),
      accent: shop.accent,
      show_prices: bit(shop.show_prices),
      count_visits: bit(shop.count_visits),
    })
    .where('company_id', '=', company_id)
    .execute();
  if ('markup_basis_points' in details) {
    await tx.db
      .updateTable('companies')
      .set({ markup_basis_points: shop.markup_basis_points })
      .where('id', '=', company_id)
      .execute();
  }
  await record(tx, actor, { action: 'company.shop_changed', subject_id: company_id, company_id, details });
  return shop;
}
