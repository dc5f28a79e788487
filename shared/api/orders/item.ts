import { array, type Infer, nullable, number, object, optional, string } from 'superstruct';
import { toEuros } from '../../pricing/money.ts';
import { NumberOrText } from '../fields.ts';
import { Line } from '../line.ts';

/**
 * A line of an order or a quote, also under the names that `order/create` takes. Make it only for an answer: the
 * functions that strip a line of its prices do not know `price`.
 */
export const Item = object({
  ...Line.schema,
  product_type: string(),
  /** Per unit, in euros: in an order the purchase price, in a quote the consumer price. */
  price: nullable(number()),
  salesPrice: nullable(number()),
  options: array(
    object({ title: string(), value: NumberOrText, featureCode: optional(string()), optionCode: optional(string()) }),
  ),
  part_id: nullable(string()),
});
export type Item = Infer<typeof Item>;

function optionsOf({ part, title, quantity, summary, answers }: Line): Item['options'] {
  if (part) {
    const length = part.length_mm ? { Eenheid: part.unit, Lengte: part.length_mm } : {};
    const facts = { Code: part.code, Aantal: quantity, Naam: title, ...length };
    return Object.entries(facts).map(([title, value]) => ({ title, value }));
  }
  return summary.map(({ code, title, value }) => {
    const answer = answers[code];
    if (answer === undefined) return { title, value };
    return {
      title,
      featureCode: code,
      ...(typeof answer === 'number' ? { value: answer } : { value, optionCode: answer }),
    };
  });
}

export function toItem(line: Line, basis: 'purchase_cents' | 'consumer_cents'): Item {
  const cents = line[basis];
  const price = cents === null ? null : toEuros(cents);
  return {
    ...line,
    product_type: line.product,
    price,
    salesPrice: price,
    options: optionsOf(line),
    part_id: line.part?.code ?? null,
  };
}
