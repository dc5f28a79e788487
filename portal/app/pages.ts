import { dealerPages } from './accounts/dealers/pages.ts';
import { accountPages } from './accounts/pages.ts';
import { assemblyPages } from './assembly/pages.ts';
import { cartPages } from './cart/pages.ts';
import { partPages } from './cart/parts/pages.ts';
import { productPages } from './cart/product/pages.ts';
import { templatePages } from './cart/templates/pages.ts';
import { cataloguePages } from './catalogue/pages.ts';
import { closingPages } from './closing/pages.ts';
import { contentAdminPages } from './content/admin/pages.ts';
import { homePages } from './content/home/pages.ts';
import { contentPages } from './content/pages.ts';
import type { Page } from './core/page.ts';
import { integrationPages } from './integrations/pages.ts';
import { kioskPages } from './kiosk/pages.ts';
import { leadPages } from './leads/pages.ts';
import { deskPages } from './office/pages.ts';
import { offlinePages } from './offline/pages.ts';
import { orderPages } from './orders/pages.ts';
import { pointPages } from './points/pages.ts';
import { quotePages } from './quotes/pages.ts';
import { requestPages } from './requests/pages.ts';
import { shopPages } from './shops/pages.ts';
import { workshopPages } from './workshop/pages.ts';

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
  ...offlinePages,
  ...orderPages,
  ...productPages,
  ...quotePages,
  ...requestPages,
  ...templatePages,
  ...workshopPages,
];
