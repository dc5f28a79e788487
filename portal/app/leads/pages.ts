import type { Page } from '../core/page.ts';

export const leadPages: Page[] = [
  { path: '/leads', access: 'leads', title: 'Leads', load: () => import('./LeadsPage.tsx') },
  { path: '/lead/:id', access: 'leads', title: 'Jouw lead', menu: '/leads', load: () => import('./LeadPage.tsx') },
];
