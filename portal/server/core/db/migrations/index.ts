import type { Migration } from 'kysely';
import * as core from './001-core.ts';
import * as accounts from './002-accounts.ts';
import * as templates from './003-templates.ts';
import * as orders from './004-orders.ts';
import * as content from './005-content.ts';
import * as leads from './006-leads.ts';
import * as quotes from './007-quotes.ts';
import * as closing from './008-closing.ts';
import * as assembly from './009-assembly.ts';
import * as catalogue from './010-catalogue.ts';
import * as admin from './011-admin.ts';
import * as integrations from './012-integrations.ts';
import * as operations from './013-operations.ts';
import * as search from './014-search.ts';
import * as points from './015-points.ts';
import * as deliveries from './016-deliveries.ts';
import * as leadLinks from './017-lead-links.ts';
import * as misfits from './018-misfits.ts';
import * as movedUsers from './019-moved-users.ts';
import * as orderNames from './020-order-names.ts';
import * as charges from './021-charges.ts';
import * as visitors from './022-visitors.ts';
import * as paymentLinks from './023-payment-links.ts';
import * as workshop from './024-workshop.ts';
import * as vat from './025-vat.ts';
import * as deviceTime from './026-device-time.ts';
import * as orderOriginals from './027-order-originals.ts';
import * as firstSteps from './028-first-steps.ts';
import * as priceReductions from './029-price-reductions.ts';
import * as loweredPrices from './030-lowered-prices.ts';
import * as unfinishedOrders from './031-unfinished-orders.ts';

/** Run in the order of their names. A released migration never changes. */
export const migrations: Record<string, Migration> = {
  '001-core': core,
  '002-accounts': accounts,
  '003-templates': templates,
  '004-orders': orders,
  '005-content': content,
  '006-leads': leads,
  '007-quotes': quotes,
  '008-closing': closing,
  '009-assembly': assembly,
  '010-catalogue': catalogue,
  '011-admin': admin,
  '012-integrations': integrations,
  '013-operations': operations,
  '014-search': search,
  '015-points': points,
  '016-deliveries': deliveries,
  '017-lead-links': leadLinks,
  '018-misfits': misfits,
  '019-moved-users': movedUsers,
  '020-order-names': orderNames,
  '021-charges': charges,
  '022-visitors': visitors,
  '023-payment-links': paymentLinks,
  '024-workshop': workshop,
  '025-vat': vat,
  '026-device-time': deviceTime,
  '027-order-originals': orderOriginals,
  '028-first-steps': firstSteps,
  '029-price-reductions': priceReductions,
  '030-lowered-prices': loweredPrices,
  '031-unfinished-orders': unfinishedOrders,
};
