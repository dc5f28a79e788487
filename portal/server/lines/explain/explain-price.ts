import { setImmediate } from 'node:timers/promises';
import type { Explanation, PriceQuestion } from '../../../../shared/api/lines/explain.ts';
import { RAL_COLOURS } from '../../../../shared/drawing/ral.ts';
import type { Answers } from '../../../../shared/engine/product.ts';
import { splitRal, takesRal } from '../../../../shared/engine/ral.ts';
import type { Basis } from '../../../../shared/pricing/bill.ts';
import type { Price } from '../../../../shared/pricing/catalogue.ts';
import { consumerCents, type Listed, purchaseCents } from '../../../../shared/pricing/selling.ts';
import type { LiveProduct } from '../../catalogue/live.ts';
import { invalid } from '../../core/http/errors.ts';
import { discountOn } from '../../core/terms.ts';
import { type Pricing, priceAnswers } from '../price-line.ts';
import { texts as lineTexts } from '../texts.ts';
import { soldLines } from './price-lines.ts';
import { texts } from './texts.ts';

export const NOTHING_TO_EXPLAIN: Explanation = { lines: [], options: {} };

/** Other calls get a turn this often. */
const TURN_MS = 10;
/** Options of one step past this many get no price. */
const MAX_COMPARED = 2000;

interface Outcome {
  answers: Answers;
  list: Price;
  cents: number | null;
  /** How many charges that a consumer sees it brings on an order. */
  charges: number;
}

interface Comparison extends Pricing {
  live: LiveProduct;
  basis: Basis;
}

function outcomeOf({ catalogue, terms, live, basis }: Comparison, answers: Answers): Outcome | undefined {
  const priced = priceAnswers(live, terms, answers);
  if (!priced.ok) return undefined;
  const line = { product: live.product.slug, answers, quantity: 1, purchase_cents: priced.purchase_cents };
  const charges = catalogue.charges([line], terms, true).filter(({ dealer_only }) => !dealer_only).length;
  return { answers, list: priced.list, cents: priced[basis], charges };
}

/** Answers what is open as the configurator would, so that an option's price is the one that picking it leads to. */
function finish(comparison: Comparison, given: Answers): Outcome | undefined {
  const { finished, answers } = comparison.live.engine.resolve(given, { assume: 'all' });
  return finished ? outcomeOf(comparison, answers) : undefined;
}

/** What picking a RAL option can lead to: the number that it has now, or else any that can be made. */
function ralOutcomes(comparison: Comparison, given: Answers, before: Answers, step: string, code: string): Outcome[] {
  const { live, terms, basis } = comparison;
  const { engine, product } = live;
  const [option, current] = splitRal(`${before[step]}`);
  const numbers = option === code && current ? [current] : RAL_COLOURS.map((colour) => colour.code);
  const first = numbers.find((ral) => !engine.refuse(before, step, `${code}:${ral}`));
  const outcome = first && finish(comparison, { ...given, [step]: `${code}:${first}` });
  if (!outcome) return [];
  // Later colours take the number over. One will do, unless a formula reads it from one of those steps.
  const following = Object.entries(outcome.answers).filter(
    ([other, answer]) => splitRal(`${answer}`)[1] === first && (other === step || answer !== given[other]),
  );
  const written = JSON.stringify(product).toLowerCase().replaceAll(' ', '');
  if (!following.some(([other]) => written.includes(`ral(${other.toLowerCase()})`))) return [outcome];
  return numbers.flatMap((ral) => {
    const recoloured = following.map(([other, answer]) => [other, `${splitRal(`${answer}`)[0]}:${ral}`]);
    const priced = priceAnswers(live, terms, { ...outcome.answers, ...Object.fromEntries(recoloured) });
    return priced.ok ? { ...outcome, cents: priced[basis] } : [];
  });
}

function describe(base: Outcome | undefined, outcomes: Outcome[]): Explanation['options'][string] {
  const [cheapest] = outcomes.filter(({ cents }) => cents !== null).sort((a, b) => Number(a.cents) - Number(b.cents));
  if (cheapest?.cents == null) return { cents: null, text: texts.onRequest };
  const { cents, charges } = cheapest;
  const change = base?.cents == null ? null : cents - base.cents;
  const amount = change === null ? texts.total(cents) : change === 0 ? undefined : texts.change(change);
  const varies = outcomes.some((other) => other.cents !== cents);
  const text = varies ? texts.from(amount ?? texts.change(0)) : amount;
  return { cents, text: charges > (base?.charges ?? 0) ? texts.charged(text) : (text ?? texts.included) };
}

/** The price of a configuration in lines, and what each option of a step does to it. */
export async function explainPrice(pricing: Pricing, basis: Basis, question: PriceQuestion): Promise<Explanation> {
  const { product, answers, step } = question;
  const { catalogue, terms } = pricing;
  const live = catalogue.products.get(product);
  if (!live) throw invalid('product', lineTexts.unknownProduct);
  if (step && !live.product.features.some(({ code, type }) => code === step && type === '2'))
    throw invalid('step', texts.noChoice(step));
  const comparison = { ...pricing, live, basis };
  const base = finish(comparison, answers);
  const before = live.engine.resolve(answers, { assume: 'all' }).answers;
  const offer = step && live.engine.offer(before, step);
  const offered = offer && offer.kind === 'choice' ? offer.options.filter(({ enabled }) => enabled) : [];

  const options: [string, Explanation['options'][string]][] = [];
  let since = performance.now();
  for (const { option } of offered.slice(0, MAX_COMPARED)) {
    const outcomes = takesRal(option)
      ? ralOutcomes(comparison, answers, before, `${step}`, option.code)
      : [finish(comparison, { ...answers, [`${step}`]: option.code }) ?? []].flat();
    if (outcomes.length > 0) options.push([option.code, describe(base, outcomes)]);
    if (performance.now() - since < TURN_MS) continue;
    await setImmediate();
    since = performance.now();
  }

  const sell = (listed: Listed): number =>
    basis === 'consumer_cents'
      ? consumerCents(listed, terms.markup, terms.consumer_vat_percent)
      : purchaseCents(listed, discountOn(terms, product));
  return { cents: base?.cents, lines: base ? soldLines(base.list, sell) : [], options: Object.fromEntries(options) };
}
