import { setTimeout as sleep } from 'node:timers/promises';
import type { OutputOf } from '../../../../shared/api/endpoint.ts';
import type { getReadiness } from '../../../../shared/api/system.ts';
import { failingOutside } from '../../core/outside.ts';
import type { Services } from '../../core/services.ts';
import { unavailable } from './outage.ts';

/** What a query gives, or null when the database fails it or keeps whoever watches waiting. */
export function promptly<T>({ config }: Services, query: Promise<T>): Promise<T | null> {
  return Promise.race([query.catch(() => null), sleep(config.timeouts.noticeMs, null, { ref: false })]);
}

/** Only the database makes it a 503: a load balancer must not take a shop down for its mail. */
export async function readiness(services: Services): Promise<OutputOf<typeof getReadiness>> {
  const answer = await promptly(services, services.db.selectNoFrom((eb) => eb.lit(1).as('one')).execute());
  const failing = failingOutside(services.config);
  if (!answer) throw unavailable({ failing: ['database', ...failing] });
  return failing.length > 0 ? { status: 'degraded', failing } : { status: 'ok' };
}
