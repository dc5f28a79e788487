import { changeSettings as endpoint } from '../../../shared/api/content/site-admin.ts';
import type { InputOf } from '../../../shared/api/endpoint.ts';
import { inTransaction } from '../core/db/transaction.ts';
import { mergeEdit } from '../core/http/edit.ts';
import { invalid } from '../core/http/errors.ts';
import { type Author, record } from '../core/record.ts';
import type { Services } from '../core/services.ts';
import { readSettings, writeSettings } from '../core/settings.ts';
import { checkPicture } from './pictures.ts';
import { lockContent } from './revision.ts';
import { texts } from './texts.ts';

export function changeSettings(services: Services, author: Author, input: InputOf<typeof endpoint>): Promise<void> {
  return inTransaction(services, async (tx) => {
    await lockContent(tx);
    const before = await readSettings(tx);
    const given = mergeEdit(endpoint.input, input, before);
    const changes = Object.fromEntries(
      Object.entries(given).filter(([key, value]) => value !== undefined && value !== before[key]),
    );
    if (Object.keys(changes).length === 0) return;
    const after = { ...before, ...changes };
    if (after.contact_closes <= after.contact_opens) throw invalid('contact_closes', texts.closesFirst);
    for (const key of ['header_logo', 'contact_logo', 'login_bg_image']) {
      await checkPicture(tx, key, 'brand', changes[key]);
    }
    await writeSettings(tx, changes);
    await record(tx, author, { action: 'settings.changed', details: changes });
  });
}
