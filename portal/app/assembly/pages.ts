import type { Page } from '../core/page.ts';

const menu = '/mijn-montageopdrachten';

export const assemblyPages: Page[] = [
  { path: menu, access: 'assembly', title: 'Mijn montageopdrachten', load: () => import('./AssemblyListPage.tsx') },
  {
    path: '/montageopdracht/nieuw',
    access: 'ordering',
    title: 'Nieuwe montageopdracht',
    menu,
    load: () => import('./NewAssemblyPage.tsx'),
  },
  {
    path: '/montageopdracht/:id',
    access: 'assembly',
    title: 'Jouw montage opdracht',
    menu,
    load: () => import('./AssemblyPage.tsx'),
  },
  {
    path: '/beheer/montageformulieren',
    access: 'admin',
    layout: 'admin',
    title: 'Montageformulieren',
    load: () => import('./FormsPage.tsx'),
  },
];
