import type { Page } from '../../core/page.ts';

export const partPages: Page[] = [
  { path: '/onderdelen', area: 'ordering', title: 'Onderdelen', load: () => import('./PartsPage.tsx') },
];
