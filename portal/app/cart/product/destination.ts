import { useStore } from '@nanostores/react';
import { useMayEnter } from '../../core/user.ts';
import type { LineStores } from '../../lines/line-stores.ts';
import { quoteDestination } from '../quote-destination.ts';
import { $currentQuote } from '../quote-mode.ts';
import { portalStores } from '../stores.ts';

/** Where configured products go. */
export interface Destination {
  stores: LineStores;
  /** The page that shows its lines, where the user goes after adding one. */
  href: string;
  /** Replaces 'Plaats in winkelwagen'. */
  addText?: string;
}

const CART: Destination = { stores: portalStores, href: '/winkelwagen' };

/** The same object for as long as the destination stays the same. */
export function useDestination(): Destination {
  const quote = useStore($currentQuote);
  return useMayEnter('quotes') && quote ? quoteDestination(quote) : CART;
}
