import type { MeasureField } from '../../../../shared/api/closing/measuring.ts';
import type { Line } from '../../../../shared/api/line.ts';
import type { Answers } from '../../../../shared/engine/product.ts';
import { found } from '../../core/http/errors.ts';
import { type Pricing, priceLine } from '../../lines/price-line.ts';
import { refreshLine } from '../../lines/refresh-line.ts';
import { resize } from '../../lines/resize.ts';
import { texts as lineTexts } from '../../lines/texts.ts';
import { type Sale, signedLine } from './read-measuring.ts';
import { texts } from './texts.ts';

export interface Attempt {
  /** The order's line as it stands, and as it was signed. */
  current: Line;
  signed: Line;
  fields: MeasureField[];
  line: Line | null;
  problem: string | null;
}

/** The signed price plus what the new sizes cost more today, so a price rise since signing is not passed on. */
function repriced(pricing: Pricing, signed: Line, fresh: Line): Line {
  const today = refreshLine(pricing, signed, 'consumer_cents');
  const price = (basis: 'consumer_cents' | 'purchase_cents'): number =>
    (fresh[basis] ?? 0) + (today.makeable ? (signed[basis] ?? 0) - (today[basis] ?? 0) : 0);
  return { ...fresh, consumer_cents: price('consumer_cents'), purchase_cents: price('purchase_cents') };
}

export function trySizes(pricing: Pricing, sale: Sale, lineId: string, given: Answers): Attempt {
  const current = found(
    sale.lines.find(({ id }) => id === lineId),
    texts.lineGone,
  );
  const signed = signedLine(sale, current);
  const refused = (fields: MeasureField[], problem: string | null): Attempt => ({
    current,
    signed,
    fields,
    line: null,
    problem,
  });
  const engine = pricing.catalogue.products.get(current.product)?.engine;
  if (!engine) return refused([], texts.noSizes);

  const { fields, answers } = resize(engine, signed, { ...current.answers, ...given });
  if (!answers) return refused(fields, fields.some(({ error }) => error) ? null : texts.noSizes);
  const fresh = priceLine(pricing, { ...current, answers });
  if (!fresh.makeable) return refused(fields, fresh.notice);
  const line = repriced(pricing, signed, fresh);
  if (!((line.consumer_cents ?? 0) > 0 && (line.purchase_cents ?? 0) > 0)) return refused(fields, lineTexts.noPrice);
  return { current, signed, fields, line, problem: null };
}
