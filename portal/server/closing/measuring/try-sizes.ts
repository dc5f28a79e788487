import { type MeasureField, SPLIT_MARK } from '../../../../shared/api/closing/measuring.ts';
import { MAX_LINES } from '../../../../shared/api/limits.ts';
import type { Line } from '../../../../shared/api/line.ts';
import { same } from '../../../../shared/api/values.ts';
import type { Answers } from '../../../../shared/engine/product.ts';
import { resize } from '../../../../shared/lines/resize.ts';
import { found, invalid } from '../../core/http/errors.ts';
import type { Services } from '../../core/services.ts';
import { atAgreedPrice } from '../../lines/agreed-price.ts';
import type { Bill } from '../../lines/charges.ts';
import { followCharges } from '../../lines/follow-charges.ts';
import { atRatesOf, type Pricing, priceLine } from '../../lines/price-line.ts';
import { texts as lineTexts } from '../../lines/texts.ts';
import { askingFor } from '../../orders/order-offers.ts';
import { billOf } from '../../quotes/price-quote.ts';
import { accepted, withOffers } from '../../requests/offers.ts';
import { requestsOf } from '../../requests/stored-requests.ts';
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

function repriced(pricing: Pricing, signed: Line, fresh: Line): Line {
  if (!same(fresh.answers, signed.answers)) return fresh.on_request ? fresh : atAgreedPrice(pricing, signed, fresh);
  // The sales desk's price and lead time, of this line or of a charge on it, hold for the sizes that they were given for.
  const { on_request: _, ...line } = fresh;
  const { consumer_cents, purchase_cents, lead_days } = signed;
  return { ...line, consumer_cents, purchase_cents, lead_days };
}

export function trySizes(todays: Pricing, sale: Sale, lineId: string, given: Answers): Attempt {
  const current = found(
    sale.lines.find(({ id }) => id === lineId),
    texts.lineGone,
  );
  const signed = signedLine(sale, current);
  const pricing = atRatesOf(todays, current);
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
  if (!line.on_request && !((line.consumer_cents ?? 0) > 0 && (line.purchase_cents ?? 0) > 0))
    return refused(fields, lineTexts.noPrice);
  return { current, signed, fields, line, problem: null };
}

/** The order with so many pieces of a line corrected, or all. Its charges follow from those that were signed for. */
export async function correctedBill(
  services: Services,
  pricing: Pricing,
  sale: Sale,
  { current, signed, line }: Attempt & { line: Line },
  quantity = current.quantity,
): Promise<Bill> {
  if (quantity > current.quantity) throw invalid('quantity', texts.tooMany(current.quantity));
  const rest = { ...current, quantity: current.quantity - quantity };
  const split = { ...line, quantity, id: `${signed.id}${SPLIT_MARK}${sale.lines.length}` };
  const lines = sale.lines.flatMap((other) => (other !== current ? other : rest.quantity ? [rest, split] : line));
  if (lines.length > MAX_LINES) throw invalid('quantity', texts.full);
  const asking = askingFor(sale.order);
  return withOffers(pricing.terms, accepted(await requestsOf(services, asking)), lines, (priced) =>
    followCharges(pricing, billOf(sale.quote), priced, asking.delivered),
  );
}
