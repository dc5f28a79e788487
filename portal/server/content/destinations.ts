import type { Permission } from '../../../shared/api/access.ts';
import type { MenuItem } from '../../../shared/api/content/menu.ts';
import { ALL_PRODUCTS, type MenuSetting } from '../../../shared/api/content/site-admin.ts';

/** The portal's own pages that a menu item can lead to, by link. An item shows to those who may enter its area. */
export const DESTINATIONS = {
  '/': ['Home', 'ordering'],
  [ALL_PRODUCTS]: ['Alle producten', 'ordering'],
  '/onderdelen': ['Onderdelen', 'ordering'],
  '/winkelwagen': ['Winkelwagen', 'ordering'],
  '/mijn-bestellingen': ['Mijn bestellingen', 'ordering'],
  '/mijn-offertes': ['Mijn offertes', 'quotes'],
  '/leads': ['Leads', 'leads'],
  '/mijn-montageopdrachten': ['Montageopdrachten', 'assembly'],
  '/mijn-sjablonen': ['Mijn sjablonen', 'ordering'],
  '/mijn-website': ['Mijn website', 'ordering'],
  '/koppelingen': ['Koppelingen', 'ordering'],
  '/kiosk': ['Kiosk', 'kiosk'],
  '/punten-saldo': ['Puntensaldo', 'ordering'],
  '/nieuws': ['Nieuws', 'ordering'],
  '/documentatie': ['Documentatie', 'content'],
  '/documentatie/motoren': ['Motoren', 'content'],
  '/documentatie/inmeetinstructies': ['Inmeetinstructies', 'content'],
  '/documentatie/productinformatie': ['Productinformatie', 'content'],
  '/mijn-gegevens': ['Mijn gegevens', 'account'],
  '/beheer': ['Beheer', 'admin'],
} satisfies Record<string, [name: string, area: Permission]>;

type Link = keyof typeof DESTINATIONS;

function menuItem(link: Link, ...children: Link[]): MenuSetting {
  const leaf = (to: Link): Omit<MenuSetting, 'children'> => ({ name: DESTINATIONS[to][0], link: to, roles: [] });
  return { ...leaf(link), children: children.map(leaf) };
}

/** The menu until staff change it. */
export const DEFAULT_MENU: MenuSetting[] = [
  menuItem('/'),
  { ...menuItem('/', ALL_PRODUCTS, '/onderdelen'), name: 'Bestellen', link: '' },
  menuItem('/mijn-bestellingen'),
  menuItem('/mijn-offertes'),
  menuItem('/leads'),
  menuItem('/mijn-montageopdrachten'),
  menuItem('/mijn-sjablonen'),
  menuItem('/mijn-website'),
  menuItem('/koppelingen'),
  menuItem('/kiosk'),
  menuItem('/punten-saldo'),
  menuItem(
    '/documentatie',
    '/documentatie/motoren',
    '/documentatie/inmeetinstructies',
    '/documentatie/productinformatie',
  ),
  menuItem('/beheer'),
];

export const WORKSHOP_ITEM: MenuItem = { name: 'Werkplaats', link: '/beheer/werkplaats', children: [] };

/** First segments that the portal or the server answers itself, so that no content page can have them. */
export const RESERVED_SLUGS = new Set([
  ...Object.keys(DESTINATIONS).map((link) => link.split('/')[1]),
  ...'api assets storage sanctum healthz examples catalogue-images login logout password-reset impersonate'.split(' '),
  ...'email-gevalideerd bestelling-geplaatst offerte lead montageopdracht inmeetinstructies productbladen'.split(' '),
  ...'readyz demo email-bevestigen uitnodiging'.split(' '),
]);
