import { beforeEach, describe, expect, test } from 'vitest';
import { EMBED_RATE } from '../../../../portal/server/shops/embed/admit-shop.ts';
import { originAllowed } from '../../../../portal/server/shops/embed/origins.ts';
import { withTrees } from '../../../../shared/engine/parser.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';

const server = testServer({ catalogue: smallCatalogue() });
const SITE = 'https://www.dealer.example';

const storefront = (headers = {}, key = 'pk_demo') => fetch(`${server.url}/api/embed/${key}`, { headers });
const post = (call: string, body: object, headers = {}) =>
  fetch(`${server.url}/api/embed/pk_demo/${call}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json', ...headers },
    body: JSON.stringify(body),
  });
const price = (lines: unknown, headers = {}) => post('price', { lines }, headers);
const priced = async (...lines: object[]) => (await price(lines)).json();
const setShop = (values) => server.db.updateTable('shops').set(values).where('key', '=', 'pk_demo').execute();
const setCompany = (values) =>
  server.db.updateTable('companies').set(values).where('id', '=', server.ids.company).execute();

beforeEach(async () => {
  server.advance(EMBED_RATE.windowMs);
  await setShop({ origins: JSON.stringify([SITE]), show_prices: 1, products: null });
  await setCompany({ markup_basis_points: 0, active: 1 });
});

describe('pricing answers again', () => {
  test('gives consumer prices with the markup, whatever price the lines carry', async () => {
    const line = smallLine({ quantity: 12, unitPriceCents: 1, consumer_cents: 1 });
    expect(await priced(line)).toMatchObject({
      lines: [{ id: line.id, makeable: true, consumer_cents: 99_300 }],
      totals: { total_cents: 1_191_600 },
    });
    await setCompany({ markup_basis_points: 1000 });
    expect((await priced(line)).lines[0].consumer_cents).toBe(109_230);
  });

  test.each([399, 2001])('a width of %i has a reason and no price', async (breedte) => {
    const { lines, totals } = await priced(smallLine(), smallLine({ answers: { ...smallLine().answers, breedte } }));
    expect(lines[1]).toMatchObject({ makeable: false, consumer_cents: null });
    expect(lines[1].notice).toContain('Vul a.u.b. een getal in tussen 400 en 2000');
    expect([lines[0].consumer_cents, totals]).toEqual([99_300, null]);
  });

  test('knows no parts, and no product that the shop leaves out', async () => {
    await setShop({ products: '[]' });
    const { lines } = await priced(smallLine(), { product: 'part', answers: {}, part: { code: 'ZENDER' } });
    expect(lines).toMatchObject(Array(2).fill({ makeable: false, consumer_cents: null }));
    expect(await (await storefront()).json()).toMatchObject({ cards: [], products: [] });
  });

  test('names the field of a line that is no line', async () => {
    const response = await price([smallLine({ quantity: 0 })], { Origin: SITE });
    expect([response.status, Object.keys((await response.json()).errors)]).toEqual([422, ['lines.0.quantity']]);
    expect(response.headers.get('access-control-allow-origin')).toBeTruthy();
  });
});

describe("the configurator's price", () => {
  const tooWide = smallLine({ answers: { ...smallLine().answers, breedte: 2001 } });

  test.each([
    ['a product', {}, smallLine(), { consumer_cents: 109_230, notice: null }],
    ['hidden prices', { show_prices: 0 }, smallLine(), { consumer_cents: null, notice: null }],
    ['a size too large', {}, tooWide, { consumer_cents: null, notice: expect.stringContaining('Breedte: ') }],
    [
      'a product left out',
      { products: '[]' },
      smallLine(),
      { consumer_cents: null, notice: expect.stringContaining('leverbaar') },
    ],
  ])("is the cart line's, and nothing more: %s", async (_, shop, line, expected) => {
    await setCompany({ markup_basis_points: 1000 });
    await setShop({ show_prices: 1, ...shop });
    const answer = await (await post('unit-price', line)).json();
    expect(answer).toEqual(expected);
    expect((await priced(line)).lines[0]).toMatchObject(answer);
  });

  test('is refused to an origin that the shop does not list', async () => {
    expect((await post('unit-price', smallLine(), { Origin: 'https://ander.example' })).status).toBe(403);
  });
});

describe('what leaves', () => {
  const SECRET =
    /purchase|discount_basis|markup|list_cents|"price"|"amount"|\b(65200|65700|75000|99300|49240|7600|76)\b/;

  test('holds no purchase price, discount or grid amount, also for a dealer who is logged in', async () => {
    await setCompany({ markup_basis_points: 1000 });
    const dealer = await server.as('dealer');
    const cookie = [...dealer.cookies].map((pair) => pair.join('=')).join('; ');
    const older = smallLine({ id: 'a', catalogue_version: 0 });
    for (const response of [await storefront({ cookie }), await price([smallLine({ id: 'b' }), older], { cookie })]) {
      expect(response.status).toBe(200);
      expect(await response.text()).not.toMatch(SECRET);
      expect(response.headers.has('set-cookie')).toBe(false);
      expect(response.headers.has('access-control-allow-credentials')).toBe(false);
    }
  });

  test('holds no amount at all where prices are hidden', async () => {
    await setShop({ show_prices: 0 });
    const answer = await priced(smallLine({ id: 'a' }), smallLine({ id: 'b', catalogue_version: 0 }));
    expect(answer).toMatchObject({ lines: Array(2).fill({ makeable: true, consumer_cents: null }), totals: null });
    expect(JSON.stringify(answer)).not.toMatch(/€|993/);
  });

  test('can be cached per origin, until the shop changes', async () => {
    const { headers } = await storefront({ Origin: SITE });
    expect(Object.fromEntries(headers)).toMatchObject({
      'cache-control': 'public, max-age=60',
      'access-control-allow-origin': SITE,
      vary: expect.stringContaining('Origin'),
    });
    const again = () => storefront({ Origin: SITE, 'If-None-Match': headers.get('etag') });
    expect((await again()).status).toBe(304);
    await setShop({ show_prices: 0 });
    expect((await again()).status).toBe(200);
  });
});

test('the cards and one product are the storefront in pieces', async () => {
  const part = (path: string, headers = {}) => storefront({ Origin: SITE, ...headers }, `pk_demo/${path}`);
  const { cards, products, ...whole } = await (await storefront()).json();
  const look = { ...whole, count_visits: true };
  const seller = { name: look.name, phone: expect.any(String), email: expect.any(String) };
  expect(await (await part('cards')).json()).toEqual({ ...look, seller, cards });
  const one = await part('products/luik');
  expect(await one.json()).toEqual({ ...look, product: withTrees(products[0]) });
  expect(one.headers.get('content-encoding')).toBe('gzip');
  expect((await part('products/luik', { 'If-None-Match': one.headers.get('etag') })).status).toBe(304);
  expect((await part('products/luik', { Origin: 'https://elders.example' })).status).toBe(403);
  await setShop({ products: '[]' });
  expect((await part('products/luik')).status).toBe(404);
  expect(await (await part('cards')).json()).toMatchObject({ cards: [] });
});

describe('who is let in', () => {
  async function expectRefusal(response: Response, status: number, cause: string) {
    expect([response.status, response.headers.get('access-control-allow-origin')]).toEqual([status, '*']);
    expect(await response.json()).toEqual({ message: expect.stringContaining(cause) });
  }

  test('a page can read why its key or origin is refused', async () => {
    const Origin = 'https://elders.example';
    await expectRefusal(await storefront({ Origin: SITE }, 'pk_fout'), 404, 'winkelsleutel');
    await expectRefusal(await storefront({ Origin }), 403, Origin);
    await expectRefusal(await price([smallLine()], { Origin }), 403, Origin);
    await setCompany({ active: 0 });
    await expectRefusal(await storefront({ Origin: SITE }), 404, 'winkelsleutel');
    // What the elements call is read by a consumer.
    for (const path of ['pk_demo/cards', 'pk_demo/products/luik'])
      await expectRefusal(await storefront({ Origin: SITE }, path), 404, 'Online samenstellen kan hier');
  });

  test('past the rate limit a caller waits for the next minute', async () => {
    for (let call = 0; call < EMBED_RATE.limit; call++) expect((await priced()).lines).toEqual([]);
    const refused = await storefront({ Origin: SITE });
    expect(Number(refused.headers.get('retry-after'))).toBeGreaterThan(0);
    await expectRefusal(refused, 429, '');
    server.advance(EMBED_RATE.windowMs);
    expect((await storefront()).status).toBe(200);
  });

  test.each([
    ['https://dealer.example', 'https://DEALER.example', true],
    ['https://dealer.example', 'http://dealer.example', false],
    ['https://dealer.example', 'https://dealer.example:8443', false],
    ['https://dealer.example', 'https://dealer.example.elders.example', false],
    ['https://dealer.example:*', 'https://dealer.example:8443', true],
    ['https://*.dealer.example', 'https://a.b.dealer.example', true],
    ['https://*.dealer.example', 'https://mijndealer.example', false],
    ['loopback', 'http://127.0.0.1:5173', true],
    ['loopback', 'http://localhost.elders.example', false],
    ['loopback', 'null', false],
    ['*', 'https://elders.example', true],
  ])('%s and %s: %s', (pattern, origin, allowed) => {
    expect(originAllowed([pattern], origin)).toBe(allowed);
  });
});
