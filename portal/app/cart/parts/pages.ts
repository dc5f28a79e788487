import type { Page } from '../../core/page.ts';

export const partPages: Page[] = [
  { path: '/onderdelen', access: 'ordering', title: 'Onderdelen', load: () => import('./PartsPage.tsx') },
];
