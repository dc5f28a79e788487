import type { Page } from '../core/page.ts';

const outside = { access: 'public', layout: 'bare' } as const;

// biome-ignore format: one page a line
export const accountPages: Page[] = [
  { ...outside, path: '/login', title: 'Inloggen', load: () => import('./LoginPage.tsx') },
  { ...outside, path: '/logout', title: 'Uitloggen', load: () => import('./LogoutPage.tsx') },
  { ...outside, path: '/password-reset', title: 'Wachtwoord vergeten', load: () => import('./ForgotPasswordPage.tsx') },
  { ...outside, path: '/password-reset/:token', title: 'Nieuw wachtwoord', load: () => import('./NewPasswordPage.tsx') },
  { ...outside, path: '/uitnodiging/:token', title: 'Account activeren', load: () => import('./NewPasswordPage.tsx') },
  { ...outside, path: '/email-bevestigen/:token', title: 'E-mailadres bevestigen', load: () => import('./VerifyEmailPage.tsx') },
  { ...outside, path: '/demo/postvak', title: 'Postvak van de demo', load: () => import('./demo/MailboxPage.tsx') },
  { path: '/impersonate/leave', access: 'account', layout: 'bare', title: 'Terug naar beheer', load: () => import('./LeavePage.tsx') },
  { path: '/mijn-gegevens', access: 'account', title: 'Mijn gegevens', load: () => import('./details/DetailsPage.tsx') },
];
