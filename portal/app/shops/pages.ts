import type { Page } from '../shell/page.ts';

export const shopPages: Page[] = [
  { path: '/mijn-website', area: 'ordering', title: 'Mijn website', load: () => import('./ShopPage.tsx') },
];
