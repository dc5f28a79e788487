import { quantityError } from '../../../shared/api/limits.ts';
import type { Line } from '../../../shared/api/line.ts';
import { invalid } from '../core/http/errors.ts';
import type { Services } from '../core/services.ts';
import { spendIds } from './stored-lines.ts';

/** The one line that two equal parts become. The added id is spent, so a repeated call cannot count it twice. */
export async function mergeParts(tx: Services, userId: number, twin: Line, added: Line): Promise<Line> {
  const quantity = twin.quantity + added.quantity;
  const error = quantityError(quantity);
  if (error) throw invalid('quantity', error);
  await spendIds(tx, userId, [added.id], 'merged');
  return { ...added, id: twin.id, quantity };
}
