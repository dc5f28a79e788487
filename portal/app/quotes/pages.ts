import type { Page } from '../core/page.ts';

export const quotePages: Page[] = [
  { path: '/mijn-offertes', access: 'quotes', title: 'Mijn offertes', load: () => import('./QuotesPage.tsx') },
  {
    path: '/offerte/:id',
    access: 'quotes',
    title: 'Jouw offertemap',
    menu: '/mijn-offertes',
    load: () => import('./QuotePage.tsx'),
  },
  {
    path: '/beheer/intakevragen',
    access: 'admin',
    layout: 'admin',
    title: 'Intakevragen',
    load: () => import('./questions/QuestionsPage.tsx'),
  },
];
