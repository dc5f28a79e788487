import type { Page } from '../../core/page.ts';

const page = (path: string, title: string, load: Page['load']): Page => ({
  path: `/beheer/${path}`,
  access: 'admin',
  layout: 'admin',
  title,
  load,
});

export const contentAdminPages: Page[] = [
  page('nieuws', 'Nieuws', () => import('./AnnouncementsPage.tsx')),
  page('nieuws/:id', 'Nieuws', () => import('./EditAnnouncementPage.tsx')),
  page('meldingen', 'Meldingen', () => import('./BroadcastsPage.tsx')),
  page('documentatie', 'Documentatie', () => import('./StaffManualsPage.tsx')),
  page('paginas', "Pagina's", () => import('./PagesPage.tsx')),
  page('paginas/:id', "Pagina's", () => import('./EditPagePage.tsx')),
  page('menu', 'Menu', () => import('./MenuPage.tsx')),
  page('instellingen', 'Instellingen', () => import('./SettingsPage.tsx')),
];
