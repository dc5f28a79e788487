import type { Line } from '../../../shared/api/line.ts';
import { same } from '../../../shared/api/values.ts';
import type { CompanyActor } from '../core/actor.ts';
import { conflict } from '../core/http/errors.ts';
import type { Services } from '../core/services.ts';
import { fatesOf, readCart, removeLines, spendIds, withCart } from './stored-lines.ts';
import { texts } from './texts.ts';

const ORDERED = ['product', 'answers', 'part', 'quantity', 'reference', 'remark'] as const;

/**
 * Takes ordered lines out of the cart for good, in the order's transaction. It refuses one that has been changed or
 * removed since the caller saw it. A line that was never in the cart is the caller's own.
 */
export function consumeLines(services: Services, actor: CompanyActor, lines: Line[]): Promise<void> {
  return withCart(services, actor.id, async (tx) => {
    const ids = lines.map(({ id }) => id);
    const fates = await fatesOf(tx, actor.id, ids);
    const ordered = ids.filter((id) => fates.get(id) === 'ordered').length;
    if (ordered > 0) throw conflict(ordered < ids.length ? texts.partlyOrdered : texts.ordered);

    const cart = new Map((await readCart(tx, actor)).lines.map((line) => [line.id, line]));
    for (const line of lines) {
      const stored = cart.get(line.id);
      const outdated = stored ? ORDERED.some((name) => !same(line[name], stored[name])) : fates.has(line.id);
      if (outdated) throw conflict(texts.changedElsewhere);
    }

    await removeLines(tx, actor.id, ids);
    await spendIds(tx, actor.id, ids, 'ordered');
  });
}
