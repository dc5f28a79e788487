import type { Line, LineDraft } from '../../../shared/api/line.ts';
import type { Basis } from '../../../shared/pricing/bill.ts';
import { conflict, invalid, invalidFields } from '../core/http/errors.ts';
import { mapCalmly } from '../core/threads/breathe.ts';
import { type Pricing, priceLine } from './price-line.ts';
import { texts } from './texts.ts';

export interface Acceptance {
  /** Which unit price the user is looking at. */
  basis: Basis;
  /** The input field that errors stand under. */
  field?: string;
}

/** Prices lines that are about to be stored: 422 if one cannot be made, 409 if the user saw another price. */
export async function acceptLines(
  pricing: Pricing,
  drafts: LineDraft[],
  { basis, field = 'lines' }: Acceptance,
): Promise<Line[]> {
  if (new Set(drafts.map(({ id }) => id)).size < drafts.length) throw invalid(field, texts.twice);
  const lines = await mapCalmly(drafts, (draft) => priceLine(pricing, draft));

  const refusals = lines.flatMap((line, index) => (line.makeable ? [] : [[`${field}.${index}`, [line.notice]]]));
  if (refusals.length) throw invalidFields(Object.fromEntries(refusals));

  if (drafts.some(({ expected_cents }, index) => expected_cents != null && expected_cents !== lines[index]?.[basis])) {
    throw pricesChanged(lines, basis);
  }
  return lines;
}

/** Holds only the prices on the user's own basis, so it is safe for a consumer too. */
export function pricesChanged(lines: Line[], basis: Basis, more?: object): Error {
  return conflict(texts.pricesChanged, {
    lines: lines.map((line) => ({ id: line.id, [basis]: line[basis] })),
    ...more,
  });
}
