import type { Page } from '../../core/page.ts';

const home = { access: 'ordering', title: 'Home', menu: '/', load: () => import('./HomePage.tsx') } as const;
const news = { access: 'ordering', title: 'Nieuws', menu: '/' } as const;

export const homePages: Page[] = [
  { path: '/', ...home },
  { path: '/email-gevalideerd', ...home },
  { path: '/nieuws', ...news, load: () => import('./NewsPage.tsx') },
  { path: '/nieuws/:id', ...news, load: () => import('./AnnouncementPage.tsx') },
];
