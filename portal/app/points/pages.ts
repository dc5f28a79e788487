import type { Page } from '../shell/page.ts';

export const pointPages: Page[] = [
  { path: '/punten-saldo', area: 'ordering', title: 'Puntensaldo', load: () => import('./PointsPage.tsx') },
];
