import type { Dealer } from '../../../../shared/api/accounts/dealers.ts';
import type { InputOf } from '../../../../shared/api/endpoint.ts';
import type { ImportResult, importOrders } from '../../../../shared/api/office/dealer-import.ts';
import type { DealerRows } from '../../accounts/admin/add-dealers.ts';
import type { StoredCompany } from '../../accounts/companies.ts';
import type { HistoryRows } from '../../orders/store-history.ts';

export type ImportOptions = Omit<InputOf<typeof importOrders>, 'file'>;

/** How many records an answer shows. */
export const SAMPLE = 20;

/** What the installation holds already, as far as it decides how a file is read. */
export interface Installed {
  products: Dealer['products'];
  companies: Pick<StoredCompany, 'id' | 'name' | 'customer_number' | 'postcode' | 'reverse_charge' | 'vat_number'>[];
  emails: string[];
  orders: { number: string; company_id: number }[];
  today: string;
}

export interface ImportJob {
  title: 'dealers' | 'orders';
  bytes: Uint8Array;
  installed: Installed;
  options: ImportOptions;
}

/** What a file would add. */
export interface Plan {
  result: ImportResult;
  dealers?: DealerRows[];
  orders?: HistoryRows[];
}
