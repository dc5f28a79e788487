import type { Page } from '../core/page.ts';

const load: Page['load'] = () => import('./IntegrationsPage.tsx');

export const integrationPages: Page[] = [
  { path: '/koppelingen', access: 'ordering', title: 'Koppelingen', load },
  { path: '/beheer/koppelingen', access: 'admin', layout: 'admin', title: 'Koppelingen', load },
];
