import type { Sender } from '../core/pdf/blocks.ts';
import type { Services } from '../core/services.ts';
import { readSettings } from '../core/settings.ts';

/** The letterhead of an order's documents. */
export async function manufacturer(services: Services): Promise<Sender> {
  const settings = await readSettings(services);
  return {
    name: settings.site_name,
    address: settings.company_address?.split('\n'),
    phone: settings.contact_tel,
    email: settings.contact_email,
    kvk: settings.company_kvk_number,
    btw: settings.company_vat_number,
  };
}
