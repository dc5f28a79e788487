import type { Page } from '../shell/page.ts';

export const templatePages: Page[] = [
  { path: '/mijn-sjablonen', area: 'ordering', title: 'Mijn sjablonen', load: () => import('./TemplatesPage.tsx') },
];
