import type { Page } from '../../core/page.ts';

export const templatePages: Page[] = [
  { path: '/mijn-sjablonen', access: 'ordering', title: 'Mijn sjablonen', load: () => import('./TemplatesPage.tsx') },
];
