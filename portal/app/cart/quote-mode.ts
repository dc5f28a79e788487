import { atom } from 'nanostores';
import { tabStorage } from '../core/storage.ts';

const KEY = 'lamel:1:current-quote';

export interface CurrentQuote {
  id: number;
  number: string;
}

function stored(): CurrentQuote | null {
  try {
    const { id, number } = JSON.parse(tabStorage.getItem(KEY) ?? '');
    return Number.isInteger(id) && typeof number === 'string' ? { id, number } : null;
  } catch {
    return null;
  }
}

/** The quote that products and parts go to instead of the cart. It is this tab's own, and outlasts a reload. */
export const $currentQuote = atom<CurrentQuote | null>(stored());

export function enterQuoteMode({ id, number }: CurrentQuote): void {
  tabStorage.setItem(KEY, JSON.stringify({ id, number }));
  $currentQuote.set({ id, number });
}

export function leaveQuoteMode(): void {
  tabStorage.removeItem(KEY);
  $currentQuote.set(null);
}
