import { formatEuro } from './money.ts';
import { ON_REQUEST } from './on-request.ts';

/** A difference, with its sign. Null is on request. */
export function signedEuro(cents: number | null): string {
  if (cents === null) return ON_REQUEST;
  return cents === 0 ? formatEuro(0) : `${cents > 0 ? '+' : '−'}\u00a0${formatEuro(Math.abs(cents))}`;
}
