import type { Offer } from '../engine/configuration.ts';
import { readSize } from '../engine/size-input.ts';

/** A quantity as people type it. Anything else gives a number that `quantityError` refuses with the right words. */
export function readQuantity(text: string): number {
  return readSize(text, 'x').value ?? Number(text.replace(',', '.'));
}

/** The size that was probably meant when a whole number is too small for millimetres and fits as centimetres. */
export function asCentimetres(value: number, unit: string | undefined, offer: Offer): number | undefined {
  const fits = offer.kind === 'number' && value < offer.min && value * 10 >= offer.min && value * 10 <= offer.max;
  return fits && unit === 'mm' ? value * 10 : undefined;
}
