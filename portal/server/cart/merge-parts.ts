import { quantityError } from '../../../shared/api/limits.ts';
import type { Line } from '../../../shared/api/line.ts';
import { invalid } from '../core/http/errors.ts';
import { type Services, timestamp } from '../core/services.ts';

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
