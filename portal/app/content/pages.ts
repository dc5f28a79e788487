import type { Page } from '../core/page.ts';

const manuals = { access: 'content', title: 'Documentatie', load: () => import('./ManualsPage.tsx') } as const;

export const contentPages: Page[] = [
  { path: '/documentatie', access: 'content', title: 'Documentatie', load: () => import('./DocumentationPage.tsx') },
  { path: '/documentatie/:category', ...manuals },
  { path: '/inmeetinstructies', menu: '/documentatie/inmeetinstructies', ...manuals },
  { path: '/productbladen', menu: '/documentatie/productinformatie', ...manuals },
  { path: '/:slug', access: 'content', title: 'Pagina', load: () => import('./ContentPage.tsx') },
];
