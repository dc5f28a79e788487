import type { Page } from '../../core/page.ts';

const admin = { access: 'admin', layout: 'admin' } as const;

export const dealerPages: Page[] = [
  { ...admin, path: '/beheer/dealers', title: 'Dealers', load: () => import('./DealersPage.tsx') },
  { ...admin, path: '/beheer/dealers/:id', title: 'Dealer', load: () => import('./DealerPage.tsx') },
  { ...admin, path: '/beheer/gebruikers', title: 'Gebruikers', load: () => import('../users/UsersPage.tsx') },
  { ...admin, path: '/beheer/gebruikers/:id', title: 'Gebruiker', load: () => import('../users/UserPage.tsx') },
];
