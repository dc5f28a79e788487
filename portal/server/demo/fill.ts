import { fillDealers } from '../accounts/demo.ts';
import { fillAssembly } from '../assembly/demo.ts';
import { fillClosings } from '../closing/demo.ts';
import { fillContent } from '../content/demo.ts';
import { inTransaction } from '../db/transaction.ts';
import { fillIntegrations } from '../integrations/demo.ts';
import { fillLeads } from '../leads/demo.ts';
import { fillOrders } from '../orders/demo.ts';
import { fillPoints } from '../points/demo.ts';
import { fillQuotes } from '../quotes/demo.ts';
import type { Services } from '../services.ts';
import { DAY } from '../services.ts';
import { fillTemplates } from '../templates/demo.ts';
import { type DemoIds, fillAccounts } from './accounts.ts';

/** Adds an area's demo data, made from whichever catalogue is live. It must cope with any catalogue. */
export type Filler = (tx: Services, ids: DemoIds) => Promise<void>;

// biome-ignore format: one filler a line, in the order that they run
const fillers: Filler[] = [
  fillContent,
  fillPoints,
  fillOrders,
  fillTemplates,
  fillLeads,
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

/** The same services some days ago, so that demo data has a past. */
export function daysAgo(services: Services, days: number): Services {
  return { ...services, now: () => new Date(services.now().getTime() - days * DAY) };
}
