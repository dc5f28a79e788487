import type { Page } from '../core/page.ts';

export const DEVICE_PAGE = '/op-dit-apparaat';

export const offlinePages: Page[] = [
  { path: DEVICE_PAGE, access: 'assembly', title: 'Op dit apparaat', load: () => import('./DevicePage.tsx') },
];
