import type { Page } from '../core/page.ts';

const staff = {
  access: 'workshop',
  layout: 'admin',
  title: 'Werkplaats',
  load: () => import('./WorkshopPage.tsx'),
} as const;

export const workshopPages: Page[] = [
  { path: '/beheer/werkplaats', ...staff },
  { path: '/beheer/werkplaats/:id', ...staff },
  { path: '/beheer/scannen', ...staff, load: () => import('./ScanPage.tsx') },
  { path: '/stuk/:code', access: 'account', title: 'Etiket', load: () => import('./PiecePage.tsx') },
];
