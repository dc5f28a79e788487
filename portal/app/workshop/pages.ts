import type { Page } from '../core/page.ts';

const admin = {
  access: 'admin',
  layout: 'admin',
  title: 'Werkplaats',
  load: () => import('./WorkshopPage.tsx'),
} as const;

export const workshopPages: Page[] = [
  { path: '/beheer/werkplaats', ...admin },
  { path: '/beheer/werkplaats/:id', ...admin },
  { path: '/beheer/scannen', ...admin, load: () => import('./ScanPage.tsx') },
  { path: '/stuk/:code', access: 'content', title: 'Etiket', load: () => import('./PiecePage.tsx') },
];
