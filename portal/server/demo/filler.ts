import { DAY, type Services } from '../core/services.ts';
import type { DemoIds } from './accounts.ts';

/** Adds an area's demo data, made from whichever catalogue is live. It must cope with any catalogue. */
export type Filler = (tx: Services, ids: DemoIds) => Promise<void>;

/** The same services some days ago, so that demo data has a past. */
export function daysAgo(services: Services, days: number): Services {
  return { ...services, now: () => new Date(services.now().getTime() - days * DAY) };
}
