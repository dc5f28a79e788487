import type { Page } from '../shell/page.ts';

export const cartPages: Page[] = [
  { path: '/winkelwagen', area: 'ordering', title: 'Winkelwagen', load: () => import('./CartPage.tsx') },
];
