/** What a price book that includes VAT includes, and what a dealer is charged without reverse charge. */
export const VAT_PERCENT = 21;

/** Discounts and markups are whole basis points: 4000 is 40%. */
export const BASIS = 10_000;

/** The one place that rounds money: half away from zero, on an exact fraction of cents. */
export function roundCents(numerator: bigint, denominator: bigint): number {
  const size = (n: bigint): bigint => (n < 0n ? -n : n);
  const rounded = (2n * size(numerator) + size(denominator)) / (2n * size(denominator));
  return Number(numerator < 0n !== denominator < 0n ? -rounded : rounded);
}

/** `cents × numerator ÷ denominator`, exactly, rounded once. */
export function scaleCents(cents: number, numerator: number, denominator: number): number {
  return roundCents(BigInt(cents) * BigInt(numerator), BigInt(denominator));
}

/** Divides an amount in proportion. The running sum is rounded, and not each share, so together they are the amount. */
export function apportion(cents: number, weights: number[]): number[] {
  const whole = weights.reduce((sum, weight) => sum + weight, 0);
  let [counted, given] = [0, 0];
  return weights.map((weight) => {
    counted += weight;
    const share = cents && scaleCents(cents, counted, whole) - given;
    given += share;
    return share;
  });
}

const euro = /* @__PURE__ */ new Intl.NumberFormat('nl-NL', { style: 'currency', currency: 'EUR' });

export function formatEuro(cents: number): string {
  return euro.format(cents / 100);
}

/** For the API fields that hold euros. */
export function toEuros(cents: number): number {
  return cents / 100;
}

export function fromEuros(euros: number): number {
  // Going through text removes float noise: 1.005 is 100.5 cents, not 100.49999999999999.
  return roundCents(BigInt(euros.toFixed(8).replace('.', '')), 1_000_000n);
}
