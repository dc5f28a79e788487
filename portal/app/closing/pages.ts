import type { Page } from '../core/page.ts';

// biome-ignore format: one page a line
export const closingPages: Page[] = [
  { path: '/uw-offerte/:token', access: 'public', layout: 'bare', title: '', load: () => import('./customer/CustomerPage.tsx') },
  { path: '/inmeten/:id', access: 'ordering', title: 'Inmeten', menu: '/mijn-bestellingen', load: () => import('./measuring/MeasuringPage.tsx') },
];
