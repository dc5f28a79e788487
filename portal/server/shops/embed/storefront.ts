import type { ShopCards, ShopProduct, Storefront } from '../../../../shared/api/shops/embed.ts';
import { productCard } from '../../catalogue/routes.ts';
import { found } from '../../core/http/errors.ts';
import type { Services } from '../../core/services.ts';
import type { Shop } from './admit-shop.ts';
import { texts } from './texts.ts';

const lookOf = ({ name, accent, showPrices }: Shop): Omit<Storefront, 'cards' | 'products'> => ({
  name,
  accent,
  show_prices: showPrices,
});

const productsOf = ({ pricing }: Shop): Storefront['products'] =>
  [...pricing.catalogue.products.values()].map((live) => live.public);

export function storefrontOf(shop: Shop): Storefront {
  const products = productsOf(shop);
  // Those who read all products at once have an engine that parses.
  return { ...lookOf(shop), cards: products.map(productCard), products: products.map(({ trees: _, ...rest }) => rest) };
}

export async function cardsOf({ db }: Services, shop: Shop): Promise<ShopCards> {
  const seller = await db
    .selectFrom('companies')
    .select(['name', 'phone_number as phone', 'email'])
    .where('id', '=', shop.companyId)
    .executeTakeFirstOrThrow();
  return { ...lookOf(shop), count_visits: shop.countsVisits, seller, cards: productsOf(shop).map(productCard) };
}

export function productOf(shop: Shop, slug: string): ShopProduct {
  const live = found(shop.pricing.catalogue.products.get(slug), texts.unknownProduct(slug));
  return { ...lookOf(shop), count_visits: shop.countsVisits, product: live.public };
}
