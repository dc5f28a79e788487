import { MAX_LINES, quantityError } from '../../../shared/api/limits.ts';
import type { Line, LineDraft } from '../../../shared/api/line.ts';
import type { CompanyActor } from '../accounts/actor.ts';
import { conflict, invalid } from '../http/errors.ts';
import { acceptLines } from '../lines/accept-lines.ts';
import { pricingFor } from '../lines/pricing.ts';
import { type Services, timestamp } from '../services.ts';
import { fatesOf, saveLine, storedLines, withCart } from './stored-lines.ts';
import { texts } from './texts.ts';

/** The same part at the same length is one line. */
export function isSamePart(a: Line, b: Line): boolean {
  return a.part !== null && a.part.code === b.part?.code && a.part.length_mm === b.part.length_mm;
}

export function addLines(services: Services, actor: CompanyActor, drafts: LineDraft[]): Promise<void> {
  return withCart(services, actor.id, async (tx) => {
    const cart = await storedLines(tx, actor.id);
    const fates = await fatesOf(
      tx,
      actor.id,
      drafts.map(({ id }) => id),
    );
    if ([...fates.values()].includes('ordered')) throw conflict(texts.ordered);

    for (const line of acceptLines(await pricingFor(tx, actor), drafts, { basis: 'purchase_cents' })) {
      // A retry of a call whose answer was lost.
      if (fates.has(line.id) || cart.some(({ id }) => id === line.id)) continue;
      const twin = cart.find((other) => isSamePart(line, other));
      if (twin) {
        twin.quantity += line.quantity;
        const error = quantityError(twin.quantity);
        if (error) throw invalid('quantity', error);
        await saveLine(tx, actor.id, {
          ...line,
          id: twin.id,
          quantity: twin.quantity,
          reference: twin.reference || line.reference,
          remark: twin.remark || line.remark,
        });
        await tx.db
          .insertInto('spent_line_ids')
          .values({ user_id: actor.id, id: line.id, fate: 'merged', created_at: timestamp(tx) })
          .execute();
      } else {
        if (cart.push(line) > MAX_LINES) throw invalid('lines', texts.full);
        await saveLine(tx, actor.id, line);
      }
    }
  });
}
