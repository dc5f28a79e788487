import { asListed, purchaseCents } from '../../../shared/pricing/selling.ts';
import { deskTexts as texts } from './texts.ts';

/** What the dealer pays for the list price that the desk is typing. */
export function priceHint(
  { discount_basis_points: discount }: { discount_basis_points: number },
  cents: number | null = null,
  net = false,
): string | undefined {
  if (cents !== null) return texts.dealerPays(purchaseCents(asListed(cents, net), discount));
  return net ? undefined : texts.discount(discount);
}
