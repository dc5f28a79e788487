import type { LineChange } from '../../../shared/api/line.ts';
import type { CompanyActor } from '../core/actor.ts';
import { conflict, notFound } from '../core/http/errors.ts';
import type { Services } from '../core/services.ts';
import { acceptLines } from '../lines/accept-lines.ts';
import { applyChange, mergeChange } from '../lines/apply-change.ts';
import { pricingFor } from '../lines/pricing.ts';
import { fatesOf, readCart, saveLine, withCart } from './stored-lines.ts';
import { texts } from './texts.ts';

export function changeLines(services: Services, actor: CompanyActor, changes: LineChange[]): Promise<void> {
  return withCart(services, actor.id, async (tx) => {
    const { lines: cart } = await readCart(tx, actor);
    const fates = await fatesOf(
      tx,
      actor.id,
      changes.map(({ id }) => id),
    );
    const drafts = changes.map((change) => {
      const line = cart.find(({ id }) => id === change.id);
      if (!line) throw fates.get(change.id) === 'ordered' ? conflict(texts.ordered) : notFound(texts.gone);
      return applyChange(line, mergeChange(line, change));
    });
    for (const line of await acceptLines(await pricingFor(tx, actor), drafts, { basis: 'purchase_cents' }))
      await saveLine(tx, actor.id, line);
  });
}
