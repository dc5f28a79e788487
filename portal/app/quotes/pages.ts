import type { Page } from '../core/page.ts';

export const quotePages: Page[] = [
  { path: '/mijn-offertes', area: 'quotes', title: 'Mijn offertes', load: () => import('./QuotesPage.tsx') },
  {
    path: '/offerte/:id',
    area: 'quotes',
    title: 'Jouw offertemap',
    menu: '/mijn-offertes',
    load: () => import('./QuotePage.tsx'),
  },
  {
    path: '/beheer/intakevragen',
    area: 'admin',
    layout: 'admin',
    title: 'Intakevragen',
    load: () => import('./questions/QuestionsPage.tsx'),
  },
];
