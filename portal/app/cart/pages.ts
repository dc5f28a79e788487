import type { Page } from '../core/page.ts';

export const cartPages: Page[] = [
  { path: '/winkelwagen', access: 'ordering', title: 'Winkelwagen', load: () => import('./CartPage.tsx') },
];
