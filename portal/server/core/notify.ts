import { escapeHtml } from '../../../shared/text/html.ts';
import { batches } from './db/values.ts';
import { type Services, timestamp } from './services.ts';

const VIEW = 'Bekijk';

/** Puts a notification on the home page of these users. `link` is a path in the portal. */
export async function notify(tx: Services, userIds: number[], text: string, link?: string): Promise<void> {
  const content = `<p>${escapeHtml(text)}${link ? ` <a href="${escapeHtml(link)}">${VIEW}</a>` : ''}</p>`;
  for (const ids of batches(userIds)) {
    await tx.db
      .insertInto('notifications')
      .values(ids.map((user_id) => ({ user_id, content, created_at: timestamp(tx) })))
      .execute();
  }
}
