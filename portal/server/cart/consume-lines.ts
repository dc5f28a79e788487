import { isDeepStrictEqual } from 'node:util';
import type { Line } from '../../../shared/api/line.ts';
import type { CompanyActor } from '../core/actor.ts';
import { batches } from '../core/db/values.ts';
import { conflict } from '../core/http/errors.ts';
import { type Services, timestamp } from '../core/services.ts';
import { fatesOf, readCart, removeLines, withCart } from './stored-lines.ts';
import { texts } from './texts.ts';

/** Takes ordered lines out of the cart for good, in the order's transaction. */
export function consumeLines(services: Services, actor: CompanyActor, lines: Line[]): Promise<void> {
  return withCart(services, actor.id, async (tx) => {
    const ids = lines.map(({ id }) => id);
    if ((await fatesOf(tx, actor.id, ids)).size > 0) throw conflict(texts.ordered);

    // An outdated tab must not order the sizes that another tab has since corrected.
    for (const stored of await readCart(tx, actor)) {
      const line = lines.find(({ id }) => id === stored.id);
      if (line && (line.quantity !== stored.quantity || !isDeepStrictEqual(line.answers, stored.answers)))
        throw conflict(texts.changedElsewhere);
    }

    await removeLines(tx, actor.id, ids);
    const spent = ids.map((id) => ({ user_id: actor.id, id, fate: 'ordered' as const, created_at: timestamp(tx) }));
    for (const rows of batches(spent)) await tx.db.insertInto('spent_line_ids').values(rows).execute();
  });
}
