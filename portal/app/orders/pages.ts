import type { Page } from '../core/page.ts';

export const orderPages: Page[] = [
  {
    path: '/mijn-bestellingen',
    access: 'ordering',
    title: 'Mijn bestellingen',
    load: () => import('./OrdersPage.tsx'),
  },
  {
    path: '/bestelling-geplaatst',
    access: 'ordering',
    title: 'Bestelling geplaatst',
    menu: '/mijn-bestellingen',
    load: () => import('./PlacedPage.tsx'),
  },
];
