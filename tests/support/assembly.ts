import { getOrderAssembly } from '../../shared/api/assembly/assembly.ts';
import type { Client } from './client.ts';
import { acceptedQuote } from './closing.ts';
import { withPartner } from './quotes.ts';

/** The assembly order of a signed quote, for this partner. */
export async function assemblyOrder(
  adviser: Client,
  partnerId: number,
  { assembly = {}, ...changes } = {},
  lines = undefined,
) {
  const quote = await acceptedQuote(
    adviser,
    { ...(await withPartner(adviser, partnerId, assembly)), ...changes },
    lines,
  );
  const { assembly_id } = await adviser(getOrderAssembly, { id: quote.order_id });
  return { id: assembly_id, order_id: quote.order_id, line_id: quote.order_items[0].id, quote };
}
