import type { Page } from '../../core/page.ts';

export const templatePages: Page[] = [
  { path: '/mijn-sjablonen', area: 'ordering', title: 'Mijn sjablonen', load: () => import('./TemplatesPage.tsx') },
];
