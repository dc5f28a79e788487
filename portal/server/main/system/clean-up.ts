import type { Routine } from '../../core/area.ts';
import { removeLeftUploads } from '../../core/http/form.ts';
import { DAY, HOUR, type Services, timestamp } from '../../core/services.ts';

async function removeExpired(services: Services): Promise<void> {
  const { db } = services;
  const daysAgo = (days: number): string => timestamp(services, -days * DAY);
  const removals = [
    db.deleteFrom('sessions').where('expires_at', '<', daysAgo(0)),
    db.deleteFrom('account_tokens').where('expires_at', '<', daysAgo(0)),
    db.deleteFrom('throttles').where('resets_at', '<', daysAgo(0)),
    db.deleteFrom('idempotency_keys').where('created_at', '<', daysAgo(7)),
    db.deleteFrom('outbox').where('status', '=', 'done').where('created_at', '<', daysAgo(30)),
    db.deleteFrom('outbox').where('status', '=', 'failed').where('created_at', '<', daysAgo(90)),
    db.deleteFrom('spent_line_ids').where('created_at', '<', daysAgo(365)),
    db.deleteFrom('configurator_drafts').where('updated_at', '<', daysAgo(365)),
    // A user's own can name a consumer; those that staff wrote stay.
    db.deleteFrom('notifications').where('user_id', 'is not', null).where('created_at', '<', daysAgo(90)),
  ];
  for (const removal of removals) await removal.execute();
  await removeLeftUploads(services.config);
}

export const cleanUp: Routine = { name: 'clean-up', everyMs: HOUR, run: removeExpired };
