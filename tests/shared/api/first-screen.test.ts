import { expect, test } from 'vitest';
import * as session from '../../../shared/api/accounts/session.ts';
import * as cart from '../../../shared/api/cart/cart.ts';
import * as first from '../../../shared/api/content/first-steps.ts';
import * as home from '../../../shared/api/content/home.ts';
import * as menu from '../../../shared/api/content/menu.ts';
import * as addresses from '../../../shared/api/first-screen.ts';
import * as leads from '../../../shared/api/leads/open-count.ts';
import * as products from '../../../shared/api/lines/products.ts';
import * as settings from '../../../shared/api/settings.ts';
import * as system from '../../../shared/api/system.ts';

const declared = { ...session, ...cart, ...first, ...home, ...menu, ...leads, ...products, ...settings, ...system };

test.each(Object.entries(addresses))('%s is as it is declared', (name, address) => {
  const { method, path, access, slow, upload } = declared[name];
  expect(address).toEqual({ method, path, access, slow, upload });
});
