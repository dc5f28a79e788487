import { MAX_LINES } from '../../../shared/api/limits.ts';
import type { LineDraft } from '../../../shared/api/line.ts';
import { isSamePart } from '../../../shared/cart/parts.ts';
import type { CompanyActor } from '../core/actor.ts';
import { conflict, invalid } from '../core/http/errors.ts';
import type { Services } from '../core/services.ts';
import { acceptLines } from '../lines/accept-lines.ts';
import { pricingFor } from '../lines/pricing.ts';
import { mergeParts } from './merge-parts.ts';
import { fatesOf, saveLine, storedLines, withCart } from './stored-lines.ts';
import { texts } from './texts.ts';

export function addLines(services: Services, actor: CompanyActor, drafts: LineDraft[]): Promise<void> {
  return withCart(services, actor.id, async (tx) => {
    const cart = await storedLines(tx, actor.id);
    const fates = await fatesOf(
      tx,
      actor.id,
      drafts.map(({ id }) => id),
    );
    if ([...fates.values()].includes('ordered')) throw conflict(texts.ordered);

    // The others are a retry of a call whose answer was lost.
    const added = drafts.filter(({ id }) => fates.get(id) !== 'merged' && !cart.some((line) => line.id === id));
    for (const line of await acceptLines(await pricingFor(tx, actor), added, { basis: 'purchase_cents' })) {
      const twin = cart.find((other) => isSamePart(line, other));
      if (twin) {
        Object.assign(twin, await mergeParts(tx, actor.id, twin, line));
        await saveLine(tx, actor.id, twin);
      } else {
        if (cart.push(line) > MAX_LINES) throw invalid('lines', texts.full);
        await saveLine(tx, actor.id, line);
      }
    }
  });
}
