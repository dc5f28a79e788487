import { inTransaction } from '../core/db/transaction.ts';
import type { Services } from '../core/services.ts';
import { fillDealers } from './account-details.ts';
import { type DemoIds, fillAccounts } from './accounts.ts';
import { fillAssembly } from './assembly.ts';
import { fillClosings } from './closing.ts';
import { fillContent } from './content.ts';
import { fillCounts } from './counts.ts';
import type { Filler } from './filler.ts';
import { fillIntegrations } from './integrations.ts';
import { fillLeads } from './leads.ts';
import { fillOrders } from './orders.ts';
import { fillPoints } from './points.ts';
import { fillQuotes } from './quotes.ts';
import { fillTemplates } from './templates.ts';
import { fillWorkshop } from './workshop.ts';

// biome-ignore format: one filler a line, in the order that they run
const fillers: Filler[] = [
  fillContent,
  fillPoints,
  fillOrders,
  fillWorkshop,
  fillTemplates,
  fillLeads,
  fillCounts,
  fillQuotes,
  fillClosings,
  fillAssembly,
  fillDealers,
  fillIntegrations,
];

/** All or nothing, so that an interrupted first start leaves an empty installation. */
export function fillDemo(services: Services): Promise<DemoIds> {
  return inTransaction(services, async (tx) => {
    const ids = await fillAccounts(tx);
    for (const fill of fillers) await fill(tx, ids);
    return ids;
  });
}
