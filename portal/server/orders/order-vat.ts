import type { Address } from '../../../shared/api/address.ts';
import type { OrderRow } from '../../../shared/api/orders/orders.ts';
import { isDomestic } from '../../../shared/orders/domestic.ts';
import { reverseChargeNote } from '../../../shared/orders/texts.ts';
import { readCompany, type StoredCompany } from '../accounts/companies.ts';
import type { OrderTable } from '../core/db/schema.ts';
import type { Services } from '../core/services.ts';
import { readSettings } from '../core/settings.ts';
import { purchaseVatPercent } from '../core/terms.ts';

export type OrderVat = Pick<OrderTable, 'vat_percent' | 'dealer_vat_number'>;

/** What an order that this company places now bears, for good. */
export function vatOf({ reverse_charge, vat_number }: Pick<StoredCompany, 'reverse_charge' | 'vat_number'>): OrderVat {
  return { vat_percent: purchaseVatPercent(reverse_charge), dealer_vat_number: reverse_charge ? vat_number : null };
}

/** Without an address the dealer collects the goods, and takes them home. */
export async function todaysVat(services: Services, companyId: number, address: Address | null): Promise<OrderVat> {
  const company = await readCompany(services, companyId);
  return vatOf(address && isDomestic(address, company) ? { ...company, reverse_charge: 0 } : company);
}

/** For under the totals of a document. Null without reverse charge. */
export async function vatNote(services: Services, { dealer_vat_number }: OrderRow): Promise<string | null> {
  return dealer_vat_number && reverseChargeNote(dealer_vat_number, (await readSettings(services)).company_vat_number);
}
