import { CHARGES_ITEM } from '../../../../shared/api/catalogue/admin.ts';
import { ON_CHARGES, type Sample } from '../../../../shared/api/catalogue/proof.ts';
import { PART } from '../../../../shared/api/line.ts';
import { createCharger, type OrderCharge } from '../../../../shared/pricing/charges.ts';
import { LIST_TERMS } from '../../../../shared/pricing/selling.ts';
import { titleOf } from '../items.ts';
import { carryAnswers } from './carry-answers.ts';
import type { Edition } from './edition.ts';
import { type Effect, type Ordered, summed, type Tried } from './effects.ts';
import { texts } from './texts.ts';

function sideOf(charges: OrderCharge[]): Sample['before'] {
  const lines = charges.flatMap(({ label, purchase_cents: cents }) => (cents === null ? [] : { label, cents }));
  const refused = charges.find(({ status }) => status === 'unavailable');
  if (refused) return { price: 'unmakeable', reason: `${refused.label}: ${refused.reason}`, lines };
  const price = lines.length < charges.length ? 'on_request' : lines.reduce((sum, { cents }) => sum + cents, 0);
  return { price, reason: null, lines };
}

/** The charges of past orders in both versions, without VAT or discount. The new one must be without errors. */
export function effectOnCharges([live, next]: [Edition, Edition], ordered: Ordered[]): Effect {
  const orders = new Map<string, Ordered[]>();
  for (const line of ordered) {
    const sold = line.product === PART || (live.product(line.product) && next.product(line.product));
    if (line.whole && sold) orders.get(line.order)?.push(line) ?? orders.set(line.order, [line]);
  }
  const carried = (line: Ordered): Ordered => {
    const product = next.product(line.product);
    return product ? { ...line, answers: carryAnswers(live.product(line.product), product, line.answers) } : line;
  };
  const [old, now] = [createCharger(live.catalogue), createCharger(next.catalogue)];
  const tried = [...orders].flatMap(([number, lines]): Tried | [] => {
    const delivered = lines.every((line) => line.delivered);
    const [was, is] = [old(lines, LIST_TERMS, delivered), now(lines.map(carried), LIST_TERMS, delivered)];
    const [before, after] = [sideOf(was), sideOf(is)];
    if (was.length + is.length === 0 || before.price === 'unmakeable') return [];
    const origin = texts.origins.order(number);
    return { product: ON_CHARGES, title: texts.charges, sizes: '', summary: [], origin, ordered: true, before, after };
  });
  return summed(ON_CHARGES, titleOf(CHARGES_ITEM, undefined), tried);
}
