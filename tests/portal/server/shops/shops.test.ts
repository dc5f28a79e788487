import { expect, test } from 'vitest';
import { getStorefront, priceShopLines } from '../../../../shared/api/shops/embed.ts';
import { changeShop, getShop } from '../../../../shared/api/shops/shops.ts';
import { refusal } from '../../../support/client.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';

const catalogue = smallCatalogue();
catalogue.products.push({ ...catalogue.products[0], slug: 'deur', isp_code: 'DEUR' });
const server = testServer({ catalogue });

test('a dealer gets one key, which works on the websites that they allow', async () => {
  const dealer = await server.as('dealer2');
  const [shop, twin] = await Promise.all([dealer(getShop, {}), dealer(getShop, {})]);
  expect(shop).toMatchObject({ key: twin.key, origins: [], products: null, show_prices: true, server: server.url });
  const from = async (origin) => (await fetch(`${server.url}/api/embed/${shop.key}`, { headers: { origin } })).status;
  expect(await from('https://www.example.com')).toBe(403);

  const { origins } = await dealer(changeShop, {
    origins: [' WWW.Example.com/contact ', 'https://www.example.com:443', '*.example.org'],
  });
  expect(origins).toEqual(['https://www.example.com', 'https://*.example.org']);
  const asked = [
    'https://www.example.com',
    'https://a.b.example.org',
    'http://www.example.com',
    'https://notexample.org',
  ];
  expect(await Promise.all(asked.map(from))).toEqual([200, 200, 403, 403]);
  expect((await (await server.as('dealer'))(getShop, {})).origins).toEqual(['loopback']);
});

test('markup, products, colour and hidden prices reach the website', async () => {
  const dealer = await server.as('dealer');
  const shop = 'pk_demo';
  const price = async () => (await dealer(priceShopLines, { shop, lines: [smallLine()] })).lines[0].consumer_cents;
  await dealer(changeShop, { markup_basis_points: 1250, products: ['luik'], accent: '1A6' });
  expect(await dealer(getStorefront, { shop })).toMatchObject({ accent: '#11aa66', cards: [{ slug: 'luik' }] });
  expect(await price()).toBe(111_713);
  expect(await dealer(changeShop, { show_prices: false })).toMatchObject({
    markup_basis_points: 1250,
    products: ['luik'],
  });
  expect(await price()).toBeNull();
  expect(await dealer(changeShop, { products: null, accent: null })).toMatchObject({ products: null, accent: null });
});

test.each([
  [{ origins: ['example.com', '*.nl'] }, 'origins.1'],
  [{ origins: Array(51).fill('example.com') }, 'origins'],
  [{ markup_basis_points: -1 }, 'markup_basis_points'],
  [{ markup_basis_points: 30_001 }, 'markup_basis_points'],
  [{ products: [] }, 'products'],
  [{ products: ['luik', 'markies'] }, 'products'],
  [{ accent: 'red;display:none' }, 'accent'],
])('refusal %# names its field and changes nothing', async (changes, field) => {
  const dealer = await server.as('dealer');
  const before = await dealer(getShop, {});
  const { errors } = await refusal(dealer(changeShop, { show_prices: !before.show_prices, ...changes }));
  expect(Object.keys(errors)).toEqual([field]);
  expect(await dealer(getShop, {})).toEqual(before);
});
