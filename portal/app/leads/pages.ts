import type { Page } from '../core/page.ts';

export const leadPages: Page[] = [
  { path: '/leads', area: 'leads', title: 'Leads', load: () => import('./LeadsPage.tsx') },
  { path: '/lead/:id', area: 'leads', title: 'Jouw lead', menu: '/leads', load: () => import('./LeadPage.tsx') },
];
