import type { Page } from '../core/page.ts';

export const shopPages: Page[] = [
  { path: '/mijn-website', access: 'ordering', title: 'Mijn website', load: () => import('./ShopPage.tsx') },
];
