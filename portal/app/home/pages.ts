import type { Page } from '../shell/page.ts';

export const homePages: Page[] = [{ path: '/', area: 'ordering', title: 'Home', load: () => import('./HomePage.tsx') }];
