import type { ComponentType } from 'react';
import type { Editor } from './useEditor.ts';

export interface QuoteSlot {
  /** Among the buttons of the last step, or a card above the steps. */
  place: 'actions' | 'cards';
  /** It renders nothing where it does not apply. */
  load(): Promise<{ default: ComponentType<{ editor: Editor }> }>;
}

/** What other areas add to a quote's page, in this order. */
// biome-ignore format: one a line
export const quoteSlots: QuoteSlot[] = [
  { place: 'actions', load: () => import('../payments/on-site/SignButton.tsx') },
  { place: 'cards', load: () => import('../closing/ClosingCard.tsx') },
  { place: 'cards', load: () => import('../payments/PaymentsCard.tsx') },
];
