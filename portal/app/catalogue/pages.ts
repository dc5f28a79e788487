import type { Page } from '../core/page.ts';

const admin = { access: 'admin', layout: 'admin' } as const;

export const cataloguePages: Page[] = [
  { ...admin, path: '/beheer/producten', title: 'Producten', load: () => import('./products/ProductsPage.tsx') },
  { ...admin, path: '/beheer/producten/:slug', title: 'Product', load: () => import('./products/EditorPage.tsx') },
  { ...admin, path: '/beheer/prijslijsten', title: 'Prijslijsten', load: () => import('./grids/GridsPage.tsx') },
  { ...admin, path: '/beheer/prijslijsten/:name', title: 'Prijstabel', load: () => import('./grids/GridPage.tsx') },
  {
    ...admin,
    path: '/beheer/prijslijsten/lijst/:list',
    title: 'Keuzelijst',
    load: () => import('./sheets/SheetPage.tsx'),
  },
  {
    ...admin,
    path: '/beheer/prijslijsten/tabel/:table',
    title: 'Opzoektabel',
    load: () => import('./sheets/SheetPage.tsx'),
  },
  { ...admin, path: '/beheer/toeslagen', title: 'Toeslagen', load: () => import('./charges/ChargesPage.tsx') },
  { ...admin, path: '/beheer/onderdelen', title: 'Onderdelen', load: () => import('./parts/PartsPage.tsx') },
  { ...admin, path: '/beheer/controleprijzen', title: 'Controleprijzen', load: () => import('./cases/CasesPage.tsx') },
  { ...admin, path: '/beheer/versies', title: 'Versies', load: () => import('./versions/VersionsPage.tsx') },
];
