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

/** The one line that two equal parts become. The added id is spent, so a repeated call cannot count it twice. */
export async function mergeParts(tx: Services, userId: number, twin: Line, added: Line): Promise<Line> {
  const quantity = twin.quantity + added.quantity;
  const error = quantityError(quantity);
  if (error) throw invalid('quantity', error);
  await tx.db
    .insertInto('spent_line_ids')
    .values({ user_id: userId, id: added.id, fate: 'merged', created_at: timestamp(tx) })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  return {
    ...added,
    id: twin.id,
    quantity,
    reference: twin.reference || added.reference,
    remark: twin.remark || added.remark,
  };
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
        Object.assign(twin, await mergeParts(tx, actor.id, twin, line));
        await saveLine(tx, actor.id, twin);
      } else {
        if (cart.push(line) > MAX_LINES) throw invalid('lines', texts.full);
        await saveLine(tx, actor.id, line);
      }
    }
  });
}
