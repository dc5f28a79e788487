export const MAX_QUANTITY = 9999;
export const MIN_PASSWORD = 10;
export const MAX_REFERENCE = 100;
export const MAX_REMARK = 500;
export const MAX_COMMENT = 2000;
/** In a cart, an order, a lead or a quote. */
export const MAX_LINES = 500;
export const MAX_MARKUP_BASIS_POINTS = 30_000;
export const MIN_PART_MM = 100;
export const MAX_PART_MM = 100_000;

export function quantityError(quantity: number): string | null {
  if (quantity > MAX_QUANTITY) return `Aantal mag maximaal ${MAX_QUANTITY} zijn.`;
  if (!(quantity >= 1)) return 'Aantal moet minimaal 1 zijn.';
  return Number.isInteger(quantity) ? null : 'Aantal moet een heel getal zijn.';
}
