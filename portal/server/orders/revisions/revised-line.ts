import { type Line, LineId } from '../../../../shared/api/line.ts';
import type { ProposedLine } from '../../../../shared/api/office/revise.ts';
import { same } from '../../../../shared/api/values.ts';
import { ratesOver } from '../../../../shared/pricing/vat.ts';
import { invalid } from '../../core/http/errors.ts';
import { atAgreedPrice } from '../../lines/agreed-price.ts';
import { atRatesOf, type Pricing, priceLine } from '../../lines/price-line.ts';
import { refreshLine } from '../../lines/refresh-line.ts';
import { texts as lineTexts } from '../../lines/texts.ts';
import { texts } from './texts.ts';

function changed(pricing: Pricing, old: Line, given: ProposedLine): Line {
  const { product, quantity, answers = old.answers, part = old.part } = given;
  const words = { quantity, reference: given.reference ?? old.reference, remark: given.remark ?? old.remark };
  const making = [product, answers, part?.code, part?.length_mm];
  // The desk's price holds for the quantity that it was given for. Any other stays, also when the catalogue has moved on.
  const askAgain = quantity !== old.quantity && refreshLine(pricing, old, 'purchase_cents').on_request;
  if (!askAgain && same(making, [old.product, old.answers, old.part?.code, old.part?.length_mm]))
    return { ...old, ...words };
  const fresh = priceLine(pricing, { ...old, ...words, product, answers, part });
  const alike = product === old.product && part?.code === old.part?.code;
  return fresh.purchase_cents !== null && alike ? atAgreedPrice(pricing, old, fresh) : fresh;
}

/** A line as it would stand among these: a new one at today's price, and a changed one from the price that was agreed. */
export function revisedLine(pricing: Pricing, lines: Line[], given: ProposedLine, field: string): Line {
  const old = lines.find(({ id }) => id === given.id);
  if (!old && !LineId.is(given.id)) throw invalid(field, texts.gone);
  const line = old
    ? changed(atRatesOf(pricing, old), old, given)
    : priceLine(atRatesOf(pricing, ratesOver(lines, pricing.terms)), given);
  if (!line.makeable) throw invalid(field, line.notice ?? lineTexts.noPrice);
  if ((line.purchase_cents ?? 1) <= 0) throw invalid(field, lineTexts.noPrice);
  return line;
}
