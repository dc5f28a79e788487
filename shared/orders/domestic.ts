import { readPostcode } from '../text/address.ts';

type Place = Record<'house_number' | 'postcode' | 'country', string>;

/**
 * Goods that go there stay in the manufacturer's country, so they bear VAT whoever buys them. For the dealer's `own`
 * address the Beheerder has answered that, by turning reverse charge on.
 */
export function isDomestic({ country, postcode, house_number }: Place, own: Place | null): boolean {
  const isOwn =
    own?.country === country &&
    readPostcode(own.postcode) === readPostcode(postcode) &&
    own.house_number === house_number.trim();
  return country === 'NL' && !isOwn;
}
