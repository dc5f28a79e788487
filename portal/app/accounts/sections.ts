import type { ComponentType } from 'react';
import type { Area } from '../../../shared/api/access.ts';

export interface AccountSection {
  /** Its anchor, as in `/mijn-gegevens#bedrijf`. */
  id: string;
  /** Its name in the page's index. */
  title: string;
  area: Area;
  /** A `<Card>` that reads and saves its own data. */
  load(): Promise<{ default: ComponentType }>;
}

/** What `/mijn-gegevens` shows below the user's own details and security, in this order. */
// biome-ignore format: one section a line
export const accountSections: AccountSection[] = [
  { id: 'offertes', title: 'Offertes', area: 'quotes', load: () => import('../quotes/QuoteSettings.tsx') },
  { id: 'pinterminal', title: 'Pinterminal', area: 'quotes', load: () => import('../payments/OwnTerminal.tsx') },
];
