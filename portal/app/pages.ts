import { accountPages } from './account/pages.ts';
import { cataloguePages } from './admin/catalogue/pages.ts';
import { contentAdminPages } from './admin/content/pages.ts';
import { dealerPages } from './admin/dealers/pages.ts';
import { deskPages } from './admin/overview/pages.ts';
import { assemblyPages } from './assembly/pages.ts';
import { cartPages } from './cart/pages.ts';
import { closingPages } from './closing/pages.ts';
import { contentPages } from './content/pages.ts';
import { homePages } from './home/pages.ts';
import { integrationPages } from './integrations/pages.ts';
import { kioskPages } from './kiosk/pages.ts';
import { leadPages } from './leads/pages.ts';
import { orderPages } from './orders/pages.ts';
import { partPages } from './parts/pages.ts';
import { pointPages } from './points/pages.ts';
import { productPages } from './product/pages.ts';
import { quotePages } from './quotes/pages.ts';
import type { Page } from './shell/page.ts';
import { shopPages } from './shops/pages.ts';
import { templatePages } from './templates/pages.ts';

/** Every area's pages. Their order does not matter: a fixed path goes before one with a parameter. */
export const pages: Page[] = [
  // One area a line.
  ...accountPages,
  ...assemblyPages,
  ...cartPages,
  ...cataloguePages,
  ...closingPages,
  ...dealerPages,
  ...deskPages,
  ...contentAdminPages,
  ...contentPages,
  ...homePages,
  ...integrationPages,
  ...partPages,
  ...pointPages,
  ...kioskPages,
  ...leadPages,
  ...shopPages,
  ...orderPages,
  ...productPages,
  ...quotePages,
  ...templatePages,
];
