import type { Page } from '../core/page.ts';

export const kioskPages: Page[] = [
  { path: '/kiosk', access: 'kiosk', title: 'Kiosk', layout: 'bare', load: () => import('./KioskPage.tsx') },
];
