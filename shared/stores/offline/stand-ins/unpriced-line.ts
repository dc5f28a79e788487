import type { Line, LineDraft } from '../../../api/line.ts';
import { getProduct, listRalColours } from '../../../api/lines/products.ts';
import { getQuoteDefaults } from '../../../api/offline/device.ts';
import { describeDrawing } from '../../../drawing/describe.ts';
import type { Engine } from '../../../engine/configuration.ts';
import { createEngine } from '../../../engine/engine.ts';
import type { PublicProduct } from '../../../engine/product.ts';
import { summarise } from '../../../engine/summary.ts';
import { refusalText } from '../../../engine/texts.ts';
import { PRICE_FOLLOWS } from '../../../offline/marks.ts';
import { VAT_PERCENT } from '../../../pricing/money.ts';
import { texts } from '../texts.ts';
import type { View } from '../types.ts';

const engines = new WeakMap<PublicProduct, Engine>();

export function engineFor(view: View, slug: string): Engine | undefined {
  const product = view.get(getProduct, { slug });
  if (product && !engines.has(product)) engines.set(product, createEngine(product));
  return product && engines.get(product);
}

function productFields(view: View, { product: slug, answers: given = {}, mounting = null }: LineDraft): Partial<Line> {
  const engine = engineFor(view, slug);
  if (!engine) return { notice: texts.noProduct };
  const { product } = engine;
  const verdict = engine.check(given);
  const answers = verdict.ok ? verdict.answers : given;
  const colours = view.get(listRalColours, {}) ?? [];
  const shown = {
    title: product.title,
    answers,
    summary: summarise(product, answers, verdict.ok ? undefined : []),
    drawing: describeDrawing(product, answers, (ral) => colours.find(({ code }) => code === ral)?.hex),
    mounting: product.asks_mounting ? mounting : null,
  };
  if (verdict.ok) return { ...shown, makeable: true, advice: engine.resolve(answers).advice, ...PRICE_FOLLOWS };
  const step = product.features.find(({ code }) => code === verdict.refusal.code);
  return { ...shown, notice: [step?.title, refusalText(verdict.refusal)].filter(Boolean).join(': ') };
}

// The queue is applied anew for every answer, and checking a product is most of that work.
const made = new WeakMap<object, Map<string, Partial<Line>>>();

function remembered(view: View, draft: LineDraft): Partial<Line> {
  const engine = engineFor(view, draft.product) ?? view;
  const known = made.get(engine) ?? new Map<string, Partial<Line>>();
  const key = JSON.stringify([draft.answers, draft.mounting]);
  const fields = known.get(key) ?? productFields(view, draft);
  made.set(engine, known.set(key, fields));
  return fields;
}

/** The line that the server will make of a draft, but for its prices: the device has the rules and no grid. */
export function unpricedLine(view: View, draft: LineDraft): Line {
  const {
    id,
    product,
    reference = '',
    remark = '',
    quantity,
    answers = {},
    assumed,
    chosen_vat_percent = null,
  } = draft;
  const rate = chosen_vat_percent ?? view.get(getQuoteDefaults, {})?.consumer_vat_percent ?? VAT_PERCENT;
  return {
    ...{ id, product, title: product, reference, remark, quantity, answers, assumed, chosen_vat_percent },
    ...{ mounting: null, summary: [], part: null, drawing: null, catalogue_version: 0, makeable: false, notice: null },
    ...{ purchase_cents: null, consumer_cents: null, purchase_vat_percent: VAT_PERCENT, consumer_vat_percent: rate },
    ...remembered(view, draft),
  };
}
