import type { Page } from '../core/page.ts';

const admin = { access: 'admin', layout: 'admin' } as const;

export const deskPages: Page[] = [
  { ...admin, path: '/beheer', title: 'Overzicht', load: () => import('./overview/OverviewPage.tsx') },
  { ...admin, path: '/beheer/bestellingen', title: 'Bestellingen', load: () => import('./desk/OrdersPage.tsx') },
  {
    ...admin,
    path: '/beheer/bestellingen/:id/wijzigen',
    title: 'Wijzigen',
    load: () => import('./revise/RevisePage.tsx'),
  },
  { ...admin, path: '/beheer/logboek', title: 'Logboek', load: () => import('./audit/AuditPage.tsx') },
  {
    ...admin,
    path: '/beheer/persoonsgegevens',
    title: 'Persoonsgegevens',
    load: () => import('./privacy/PrivacyPage.tsx'),
  },
  {
    ...admin,
    path: '/beheer/dealers/importeren',
    title: 'Inlezen',
    load: () => import('./import/ImportPage.tsx'),
  },
];
