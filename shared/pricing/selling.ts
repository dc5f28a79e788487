import { BASIS, roundCents, scaleCents, VAT_PERCENT } from './money.ts';
import type { Rates } from './vat.ts';

/** A list price as far as selling it goes. */
export interface Listed {
  list_cents: number;
  vat_included: boolean;
  lines: { cents: number; net: boolean }[];
}

/** An amount without VAT that the sales desk names, to be sold as a book's is. */
export function asListed(cents: number, net: boolean): Listed {
  return { list_cents: cents, vat_included: false, lines: [{ cents, net }] };
}

/** What a company buys and sells at. Discounts and the markup are in basis points. */
export interface Terms extends Rates {
  discount: number;
  productDiscounts: Record<string, number>;
  markup: number;
}

/** A dealer who buys at the list price and sells at it. */
export const LIST_TERMS: Terms = {
  discount: 0,
  productDiscounts: {},
  markup: 0,
  purchase_vat_percent: VAT_PERCENT,
  consumer_vat_percent: VAT_PERCENT,
};

export function discountOn({ discount, productDiscounts }: Terms, product: string): number {
  return (Object.hasOwn(productDiscounts, product) ? productDiscounts[product] : undefined) ?? discount;
}

/** For an amount across lines. Those with different discounts share the company's standard one. */
export function discountOver(terms: Terms, lines: { product: string }[]): number {
  const [discount = 0, other] = new Set(lines.map(({ product }) => discountOn(terms, product)));
  return other === undefined ? discount : terms.discount;
}

const WITH_VAT = 100 + VAT_PERCENT;

/** What a dealer pays, without VAT. */
export function purchaseCents(price: Listed, discountBasisPoints: number): number {
  const net = price.lines.reduce((sum, line) => sum + (line.net ? line.cents : 0), 0);
  const scaled = BigInt(price.list_cents - net) * BigInt(BASIS - discountBasisPoints) + BigInt(net) * BigInt(BASIS);
  return roundCents(scaled * 100n, BigInt(BASIS * (price.vat_included ? WITH_VAT : 100)));
}

/** What a consumer pays, including VAT at this rate. */
export function consumerCents(price: Listed, markupBasisPoints: number, vatPercent: number): number {
  const factor = (BASIS + markupBasisPoints) * (100 + vatPercent);
  return scaleCents(price.list_cents, factor, BASIS * (price.vat_included ? WITH_VAT : 100));
}
