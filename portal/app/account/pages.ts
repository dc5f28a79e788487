import type { Page } from '../shell/page.ts';

export const accountPages: Page[] = [
  { path: '/login', area: 'public', title: 'Inloggen', layout: 'bare', load: () => import('./LoginPage.tsx') },
  { path: '/logout', area: 'public', title: 'Uitloggen', layout: 'bare', load: () => import('./LogoutPage.tsx') },
];
