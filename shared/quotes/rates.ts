import { type Draft, lineValues, type Values } from './values.ts';

/** Those of the Netherlands, Belgium and Germany. The API takes any. */
export const USUAL_VAT_PERCENTS = [21, 19, 12, 9, 7, 6, 0];

/** What the adviser chose for each line, price line and the assembly, without repeats. Null is the company's rate. */
export function chosenRates({ order_items, added_prices, assembly, self_assembly }: Draft): (number | null)[] {
  const rows = [...order_items, ...added_prices, ...(self_assembly ? [] : [assembly])];
  return [...new Set(rows.map(({ chosen_vat_percent }) => chosen_vat_percent ?? null))];
}

/** The values that put all of a quote at one rate. */
export function allAtRate({ order_items, added_prices }: Draft, chosen_vat_percent: number | null): Partial<Values> {
  return Object.assign(
    { chosen_vat_percent, added_prices: added_prices.map((line) => ({ ...line, chosen_vat_percent })) },
    ...order_items.map(({ id }) => lineValues(id, { chosen_vat_percent })),
  );
}
