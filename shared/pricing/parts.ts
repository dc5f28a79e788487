import type { Article } from '../api/lines/parts.ts';
import { fractionOf } from '../engine/exact.ts';
import type { Fraction } from '../engine/expression.ts';
import { shiftDecimal } from './amount-input.ts';
import type { Part } from './catalogue.ts';
import { BASIS, roundCents, VAT_PERCENT } from './money.ts';

export interface PartPrice {
  /** Without VAT. */
  purchase_cents: number;
  /** Including VAT. */
  consumer_cents: number;
}

/** Euros per piece or per metre, as a price list has them. */
export function listedPrice(part: Pick<Part, 'unit' | 'price'>): string {
  return shiftDecimal(part.price, part.unit === 'MM' ? 3 : 0);
}

/** What one of a line's pieces is, when that is no plain piece or length: `m²` or `pak van 100`. */
export function soldPer({ listed_per, pack }: Part): string | undefined {
  return pack ? `pak van ${pack}` : listed_per === 'm2' ? 'm²' : undefined;
}

/** Euros without VAT for one of what a price rule counts: the unit of the parts list, or one piece from a pack. */
export function countedPrice(part: Part): Fraction {
  const [euros, denominator] = fractionOf(part.listed_per === 'mm' ? part.price : listedPrice(part));
  return [euros, denominator * BigInt(part.pack ?? 1)];
}

/** The price of one piece, or of one length. A millimetre costs a fraction of a cent, so only the result is rounded. */
export function partPrice(
  part: Pick<Part, 'unit' | 'price' | 'net'>,
  lengthMm: number | null,
  discountBasisPoints: number,
  markupBasisPoints: number,
  vatPercent = VAT_PERCENT,
): PartPrice {
  const units = part.unit === 'MM' ? lengthMm : 1;
  if (units === null) throw new RangeError('A part that is sold by the millimetre needs a length');
  const [euros, denominator] = fractionOf(part.price);
  const cents = euros * 100n * BigInt(units);
  const scale = denominator * BigInt(BASIS);
  return {
    purchase_cents: roundCents(cents * BigInt(BASIS - (part.net ? 0 : discountBasisPoints)), scale),
    consumer_cents: roundCents(cents * BigInt((BASIS + markupBasisPoints) * (100 + vatPercent)), scale * 100n),
  };
}

/** The same for a listed part, so that the popup can price any length without asking. */
export function articlePrice(article: Article, lengthMm: number | null): PartPrice {
  const { unit, list_price, net, discount_basis_points, markup_basis_points, consumer_vat_percent } = article;
  return partPrice(
    { unit, price: list_price, net },
    lengthMm,
    discount_basis_points,
    markup_basis_points,
    consumer_vat_percent,
  );
}
