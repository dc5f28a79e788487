import type * as session from './accounts/session.ts';
import type * as cart from './cart/cart.ts';
import type * as first from './content/first-steps.ts';
import type * as home from './content/home.ts';
import type * as menu from './content/menu.ts';
import type { Endpoint } from './endpoint.ts';
import type * as leads from './leads/open-count.ts';
import type * as products from './lines/products.ts';
import type * as settings from './settings.ts';
import type * as system from './system.ts';

// The calls of the login, the frame and home, without their shapes: those would add a tenth to the first screen.

const at = <E extends Endpoint>(method: E['method'], path: string, access: E['access']): E =>
  ({ method, path, access }) as E;

export const getCsrfCookie: typeof session.getCsrfCookie = at('GET', '/sanctum/csrf-cookie', 'public');
export const getAuthentication: typeof session.getAuthentication = at('GET', '/api/authentication', 'public');
export const logIn: typeof session.logIn = at('POST', '/api/authentication/login', 'public');
export const getTwoFactorSetup: typeof session.getTwoFactorSetup = at('GET', '/api/2fa/setup', 'public');
export const verifyTwoFactor: typeof session.verifyTwoFactor = at('POST', '/api/2fa/verify', 'public');
export const getAttempt: typeof system.getAttempt = at('GET', '/api/attempts', 'account');
export const getSettings: typeof settings.getSettings = at('GET', '/api/settings', 'public');
export const getMenuInUse: typeof menu.getMenuInUse = at('GET', '/api/menu/in-use', 'account');
export const listFirstSteps: typeof first.listFirstSteps = at('GET', '/api/first-steps', 'account');
export const listUnused: typeof first.listUnused = at('GET', '/api/unused', 'account');
export const getCart: typeof cart.getCart = at('GET', '/api/cart', 'ordering');
export const countOpenLeads: typeof leads.countOpenLeads = at('GET', '/api/leads/open', 'leads');
export const listProducts: typeof products.listProducts = at('GET', '/api/product', 'ordering');
export const listAnnouncements: typeof home.listAnnouncements = at('GET', '/api/announcements', 'ordering');
export const listNotifications: typeof home.listNotifications = at('GET', '/api/notification', 'content');
export const updateNotification: typeof home.updateNotification = at('POST', '/api/notification/update', 'content');
export const dismissNotifications: typeof home.dismissNotifications = at(
  'POST',
  '/api/notification/dismiss',
  'content',
);
