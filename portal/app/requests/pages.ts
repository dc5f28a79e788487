import type { Page } from '../core/page.ts';

export const requestPages: Page[] = [
  {
    path: '/beheer/prijsaanvragen',
    access: 'admin',
    layout: 'admin',
    title: 'Prijsaanvragen',
    load: () => import('./RequestsPage.tsx'),
  },
];
