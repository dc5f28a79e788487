import { type Host, useHost } from '../host.ts';
import { CART_TEXTS } from './cart-texts.ts';

/** The host, with the texts that load with a filled cart. */
export function useCartHost(): Host & { texts: typeof CART_TEXTS } {
  const host = useHost();
  return { ...host, texts: { ...CART_TEXTS, ...host.texts } };
}
