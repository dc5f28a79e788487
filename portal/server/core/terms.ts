import { fromJson, type Json } from './db/values.ts';
import type { Services } from './services.ts';

/** What a company buys and sells at, in basis points. */
export interface Terms {
  discount: number;
  productDiscounts: Record<string, number>;
  markup: number;
}

interface TermColumns {
  discount_basis_points: number | null;
  product_discounts: Json<Record<string, number>> | null;
  markup_basis_points: number | null;
}

export function termsFrom(row: TermColumns): Terms {
  return {
    discount: row.discount_basis_points ?? 0,
    productDiscounts: row.product_discounts ? fromJson(row.product_discounts) : {},
    markup: row.markup_basis_points ?? 0,
  };
}

export async function termsOf(services: Services, companyId: number): Promise<Terms> {
  return termsFrom(
    await services.db
      .selectFrom('companies')
      .select(['discount_basis_points', 'product_discounts', 'markup_basis_points'])
      .where('id', '=', companyId)
      .executeTakeFirstOrThrow(),
  );
}

export function discountOn({ discount, productDiscounts }: Terms, product: string): number {
  return (Object.hasOwn(productDiscounts, product) ? productDiscounts[product] : undefined) ?? discount;
}
