import type { Extension } from './kit/Slot.tsx';

/** What areas add to the frame around every page. Each is loaded only for those who get it, so keep it small. */
export const extensions: Extension[] = [
  // One a line, in the order in which they show.
  { slot: 'banner', area: 'quotes', load: () => import('./quotes/QuoteBanner.tsx') },
  { slot: 'header', area: 'newQuote', load: () => import('./quotes/NewQuoteButton.tsx') },
  {
    slot: 'banner',
    area: 'account',
    when: (s) => s.impersonating,
    load: () => import('./accounts/ImpersonationBanner.tsx'),
  },
  { slot: 'header', area: 'ordering', load: () => import('./cart/CartButton.tsx') },
  { slot: 'badge:/leads', area: 'leads', load: () => import('./leads/OpenLeadsBadge.tsx') },
];
