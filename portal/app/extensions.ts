import { mayEnter } from '../../shared/api/access.ts';
import { $followed } from './content/first-steps/followed.ts';
import { hasDevice } from './core/device.ts';
import type { Extension } from './core/extensions.ts';

/** What areas add to the screens of those before them, and to the frame. Each is loaded only for those who get it. */
// biome-ignore format: one a line, in the order in which they show
export const extensions: Extension[] = [
  { slot: 'banner', access: 'quotes', load: () => import('./quotes/QuoteBanner.tsx') },
  { slot: 'banner', access: 'account', when: (s) => s.impersonating, load: () => import('./accounts/ImpersonationBanner.tsx') },
  { slot: 'banner', access: 'assembly', when: hasDevice, load: () => import('./offline/DeviceBanner.tsx') },
  { slot: 'banner', access: 'account', when: () => !!$followed.get(), load: () => import('./content/first-steps/StepBanner.tsx') },
  { slot: 'header', access: 'assembly', when: hasDevice, load: () => import('./offline/DeviceButton.tsx') },
  { slot: 'header', access: 'newQuote', load: () => import('./quotes/NewQuoteButton.tsx') },
  { slot: 'header', access: 'ordering', load: () => import('./cart/CartButton.tsx') },
  { slot: 'badge:/leads', access: 'leads', load: () => import('./leads/OpenLeadsBadge.tsx') },
  { slot: 'admin.menu', access: 'workshop', load: () => import('./AdminMenu.tsx') },
  { slot: 'account.cards', access: 'quotes', section: { id: 'offertes', title: 'Offertes' }, load: () => import('./quotes/QuoteSettings.tsx') },
  { slot: 'account.cards', access: 'quotes', section: { id: 'pinterminal', title: 'Pinterminal' }, load: () => import('./payments/OwnTerminal.tsx') },
  { slot: 'account.cards', access: 'quotes', section: { id: 'online-betalen', title: 'Online betalen' }, load: () => import('./payments/WebsiteKeyCard.tsx') },
  { slot: 'account.cards', access: 'account', when: ({ user }) => !!user && (mayEnter(user, 'ordering') || mayEnter(user, 'admin')), section: { id: 'aan-de-slag', title: 'Aan de slag' }, load: () => import('./content/first-steps/ReopenCard.tsx') },
  { slot: 'dealer.cards', access: 'admin', load: () => import('./payments/DealerTerminal.tsx') },
  { slot: 'dealer.cards', access: 'admin', load: () => import('./points/DealerPoints.tsx') },
  { slot: 'cart.checkout', access: 'ordering', load: () => import('./orders/Checkout.tsx') },
  { slot: 'lead.actions', access: 'quotes', load: () => import('./quotes/QuoteFromLead.tsx') },
  { slot: 'order.actions', access: 'ordering', load: () => import('./assembly/AssemblyButton.tsx') },
  { slot: 'order.notices', access: 'ordering', load: () => import('./closing/MeasuringNotice.tsx') },
  { slot: 'order.notices', access: 'ordering', load: () => import('./workshop/OwnSlips.tsx') },
  { slot: 'quote.actions', access: 'quotes', load: () => import('./payments/on-site/SignButton.tsx') },
  { slot: 'quote.cards', access: 'quotes', load: () => import('./closing/ClosingCard.tsx') },
  { slot: 'quote.cards', access: 'quotes', load: () => import('./payments/PaymentsCard.tsx') },
  { slot: 'customer.signed', access: 'public', load: () => import('./payments/CustomerPayments.tsx') },
];
