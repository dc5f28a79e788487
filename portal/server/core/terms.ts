import { VAT_PERCENT } from '../../../shared/pricing/money.ts';
import type { Terms } from '../../../shared/pricing/selling.ts';
import { type Bit, fromJson, type Json } from './db/values.ts';
import type { Services } from './services.ts';

export { discountOn, type Terms } from '../../../shared/pricing/selling.ts';

/** Of `companies`. */
export const TERM_COLUMNS = [
  'discount_basis_points',
  'product_discounts',
  'markup_basis_points',
  'reverse_charge',
  'consumer_vat_percent',
] as const;

interface TermColumns {
  discount_basis_points: number | null;
  product_discounts: Json<Record<string, number>> | null;
  markup_basis_points: number | null;
  reverse_charge: Bit | null;
  consumer_vat_percent: number | null;
}

export const purchaseVatPercent = (reverseCharge: Bit | null): number => (reverseCharge ? 0 : VAT_PERCENT);

export function termsFrom(row: TermColumns): Terms {
  return {
    discount: row.discount_basis_points ?? 0,
    productDiscounts: row.product_discounts ? fromJson(row.product_discounts) : {},
    markup: row.markup_basis_points ?? 0,
    purchase_vat_percent: purchaseVatPercent(row.reverse_charge),
    consumer_vat_percent: row.consumer_vat_percent ?? VAT_PERCENT,
  };
}

export async function termsOf(services: Services, companyId: number): Promise<Terms> {
  return termsFrom(
    await services.db
      .selectFrom('companies')
      .select(TERM_COLUMNS)
      .where('id', '=', companyId)
      .executeTakeFirstOrThrow(),
  );
}
