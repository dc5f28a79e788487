import type { Page } from '../core/page.ts';

const menu = '/mijn-montageopdrachten';

export const assemblyPages: Page[] = [
  { path: menu, area: 'assembly', title: 'Mijn montageopdrachten', load: () => import('./AssemblyListPage.tsx') },
  {
    path: '/montageopdracht/nieuw',
    area: 'ordering',
    title: 'Nieuwe montageopdracht',
    menu,
    load: () => import('./NewAssemblyPage.tsx'),
  },
  {
    path: '/montageopdracht/:id',
    area: 'assembly',
    title: 'Jouw montage opdracht',
    menu,
    load: () => import('./AssemblyPage.tsx'),
  },
  {
    path: '/beheer/montageformulieren',
    area: 'admin',
    layout: 'admin',
    title: 'Montageformulieren',
    load: () => import('./FormsPage.tsx'),
  },
];
