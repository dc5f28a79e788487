import type { Page } from '../../core/page.ts';

const product = { access: 'ordering', title: 'Product samenstellen', load: () => import('./ProductPage.tsx') } as const;

export const productPages: Page[] = [
  { path: '/product/:slug', ...product },
  // Only the first part of a longer slug names the product.
  { path: '/product/:slug/:rest', ...product },
];
