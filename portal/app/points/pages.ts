import type { Page } from '../core/page.ts';

export const pointPages: Page[] = [
  { path: '/punten-saldo', access: 'ordering', title: 'Puntensaldo', load: () => import('./PointsPage.tsx') },
];
