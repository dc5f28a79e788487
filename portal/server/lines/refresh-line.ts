import type { Line } from '../../../shared/api/line.ts';
import type { Answers } from '../../../shared/engine/product.ts';
import type { Basis } from '../../../shared/pricing/bill.ts';
import { type Pricing, priceLine } from './price-line.ts';
import { texts } from './texts.ts';

/** Answers to steps that a newer catalogue no longer asks are no reason to refuse a line. */
function stillAsked(pricing: Pricing, line: Line): Answers {
  const engine = pricing.catalogue.products.get(line.product)?.engine;
  if (!engine || line.catalogue_version === pricing.catalogue.version) return line.answers;
  const gone = engine.resolve(line.answers).steps.filter(({ status }) => status === 'skipped');
  const asked = new Set(engine.product.features.map(({ code }) => code));
  for (const { step } of gone) asked.delete(step.code);
  return Object.fromEntries(Object.entries(line.answers).filter(([code]) => asked.has(code)));
}

/** A stored line as it would be today, with a notice of what changed. The stored line itself is left alone. */
export function refreshLine(pricing: Pricing, stored: Line, basis: Basis): Line {
  const fresh = priceLine(pricing, { ...stored, answers: stillAsked(pricing, stored) });
  if (!fresh.makeable) {
    // The old titles and picture stay, so the user can still tell which line it is.
    return {
      ...stored,
      makeable: false,
      on_request: undefined,
      notice: texts.noLongerMakeable(fresh.notice ?? ''),
      purchase_cents: null,
      consumer_cents: null,
    };
  }
  const changes = [
    ...stored.summary
      .filter(({ code }) => code in stored.answers && !(code in fresh.answers))
      .map(({ title }) => `${title} vervalt`),
    ...fresh.summary
      .filter(({ code }) => fresh.answers[code] !== stored.answers[code])
      .map(({ title, value }) => `${title} wordt ${value}`),
  ];
  const [before, now] = [stored[basis], fresh[basis]];
  const notices = [
    changes.length > 0 && texts.answersChanged(changes),
    before !== null && now !== null && before !== now && texts.priceChanged(before, now),
  ];
  return { ...fresh, notice: notices.filter(Boolean).join(' ') || null };
}
