import type { ComponentType } from 'react';

export interface DealerSection {
  id: string;
  /** A `<Card>` that reads and saves its own data. */
  load(): Promise<{ default: ComponentType<{ companyId: number }> }>;
}

/** What other areas add to a dealer's page in the back office, in this order. */
// biome-ignore format: one section a line
export const dealerSections: DealerSection[] = [
  { id: 'terminal', load: () => import('../../payments/DealerTerminal.tsx') },
  { id: 'points', load: () => import('../../points/DealerPoints.tsx') },
];
