import { formatEuro } from '../../../shared/pricing/money.ts';

/** A difference, with its sign. */
export function signedEuro(cents: number): string {
  return cents === 0 ? formatEuro(0) : `${cents > 0 ? '+' : '−'}\u00a0${formatEuro(Math.abs(cents))}`;
}
