import type { Terms } from '../../../shared/pricing/selling.ts';
import { fromJson, type Json } from './db/values.ts';
import type { Services } from './services.ts';

export { discountOn, type Terms } from '../../../shared/pricing/selling.ts';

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
