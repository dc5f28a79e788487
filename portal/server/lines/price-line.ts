import { type Line, type LineDraft, PART } from '../../../shared/api/line.ts';
import { describeDrawing } from '../../../shared/drawing/describe.ts';
import { ralHex } from '../../../shared/drawing/ral.ts';
import type { Answers } from '../../../shared/engine/product.ts';
import { refusalText } from '../../../shared/engine/texts.ts';
import type { ListPrice, RequestedPrice } from '../../../shared/pricing/catalogue.ts';
import { partPrice, soldPer } from '../../../shared/pricing/parts.ts';
import { PriceError } from '../../../shared/pricing/price.ts';
import { consumerCents, purchaseCents } from '../../../shared/pricing/selling.ts';
import type { Rates } from '../../../shared/pricing/vat.ts';
import type { LiveCatalogue, LiveProduct } from '../catalogue/live.ts';
import { discountOn, type Terms } from '../core/terms.ts';
import { texts } from './texts.ts';

export interface Pricing {
  catalogue: LiveCatalogue;
  terms: Terms;
}

/** For a frozen line that is priced again: it keeps its rates, whatever the company's have become. */
export function atRatesOf(pricing: Pricing, { purchase_vat_percent, consumer_vat_percent }: Rates): Pricing {
  return { ...pricing, terms: { ...pricing.terms, purchase_vat_percent, consumer_vat_percent } };
}

/** With the consumer's rate that an adviser chose, if they did. */
export function atChosenRate(
  pricing: Pricing,
  { chosen_vat_percent: chosen }: Pick<LineDraft, 'chosen_vat_percent'>,
): Pricing {
  return chosen == null ? pricing : atRatesOf(pricing, { ...pricing.terms, consumer_vat_percent: chosen });
}

export type Priced =
  | { ok: true; answers: Answers; list: ListPrice; purchase_cents: number; consumer_cents: number }
  | { ok: true; answers: Answers; list: RequestedPrice; purchase_cents: null; consumer_cents: null }
  | { ok: false; step?: string; reason: string };

/** Checks that answers make a product, exactly, and prices it. */
export function priceAnswers(live: LiveProduct, terms: Terms, given: Answers): Priced {
  const verdict = live.engine.check(given);
  if (!verdict.ok) return { ok: false, step: verdict.refusal.code, reason: refusalText(verdict.refusal) };
  try {
    const list = live.price(verdict.answers);
    if (list.on_request)
      return { ok: true, answers: verdict.answers, list, purchase_cents: null, consumer_cents: null };
    const purchase_cents = purchaseCents(list, discountOn(terms, live.product.slug));
    // A net reduction can outweigh what is left after the discount.
    if (purchase_cents <= 0) return { ok: false, reason: texts.noPrice };
    return {
      ok: true,
      answers: verdict.answers,
      list,
      purchase_cents,
      consumer_cents: consumerCents(list, terms.markup, terms.consumer_vat_percent),
    };
  } catch (error) {
    if (error instanceof PriceError) return { ok: false, reason: error.message };
    throw error;
  }
}

/** The reason under its step's title. */
export function noticeOf({ product }: LiveProduct, refused: Priced & { ok: false }): string {
  const step = product.features.find(({ code }) => code === refused.step);
  return step ? `${step.title}: ${refused.reason}` : refused.reason;
}

function productFields({ catalogue, terms }: Pricing, draft: LineDraft): Partial<Line> {
  const live = catalogue.products.get(draft.product);
  if (!live) return { notice: texts.unknownProduct };
  const { product } = live;
  const priced = priceAnswers(live, terms, draft.answers ?? {});
  if (!priced.ok) return { title: product.title, notice: noticeOf(live, priced) };
  const { answers, purchase_cents, consumer_cents } = priced;
  const [advice, lead_days] = [live.advice(answers), live.leadDays(answers)];
  const assumed = draft.assumed && Object.keys(answers).filter((code) => draft.assumed?.includes(code));
  return {
    title: product.title,
    answers,
    ...(!!assumed?.length && { assumed }),
    summary: live.summary(answers),
    drawing: describeDrawing(product, answers, ralHex),
    mounting: product.asks_mounting ? (draft.mounting ?? null) : null,
    makeable: true,
    purchase_cents,
    consumer_cents,
    ...(priced.list.on_request && { on_request: true }),
    ...(advice.length > 0 && { advice }),
    ...(lead_days !== null && { lead_days }),
  };
}

function partFields({ catalogue, terms }: Pricing, draft: LineDraft): Partial<Line> {
  const part = draft.part && catalogue.parts.get(draft.part.code);
  if (!part) return { notice: texts.unknownPart };
  const length_mm = draft.part?.length_mm ?? null;
  if ((part.unit === 'MM') !== (length_mm !== null))
    return { title: part.name, notice: length_mm ? texts.soldDifferently : texts.lengthNeeded };
  const prices = part.on_request
    ? null
    : partPrice(part, length_mm, discountOn(terms, PART), terms.markup, terms.consumer_vat_percent);
  if (prices && prices.purchase_cents <= 0) return { title: part.name, notice: texts.noPrice };
  const per = soldPer(part);
  return {
    title: part.name,
    answers: {},
    part: { code: part.code, unit: part.unit, length_mm },
    summary: [
      { code: 'code', title: 'Code', value: part.code },
      ...(length_mm ? [{ code: 'lengte', title: 'Lengte', value: `${length_mm} mm` }] : []),
      ...(per ? [{ code: 'eenheid', title: 'Per', value: per }] : []),
    ],
    makeable: true,
    ...(prices ?? { on_request: true }),
  };
}

/** The one way from what a client says to a line. One that cannot be made has no prices, and its reason as `notice`. */
export function priceLine(standard: Pricing, draft: LineDraft): Line {
  const pricing = atChosenRate(standard, draft);
  const { chosen_vat_percent } = draft;
  return {
    id: draft.id,
    product: draft.product,
    title: draft.product,
    reference: draft.reference ?? '',
    remark: draft.remark ?? '',
    quantity: draft.quantity,
    mounting: null,
    answers: draft.answers ?? {},
    summary: [],
    part: null,
    drawing: null,
    catalogue_version: pricing.catalogue.version,
    makeable: false,
    notice: null,
    purchase_cents: null,
    consumer_cents: null,
    purchase_vat_percent: pricing.terms.purchase_vat_percent,
    consumer_vat_percent: pricing.terms.consumer_vat_percent,
    ...(chosen_vat_percent != null && { chosen_vat_percent }),
    ...(draft.product === PART ? partFields(pricing, draft) : productFields(pricing, draft)),
  };
}
