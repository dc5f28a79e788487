import { beforeAll, expect, test } from 'vitest';
import { choicesOf } from '../../../../portal/server/core/pdf/lines.ts';
import { addCartLines } from '../../../../shared/api/cart/cart.ts';
import { newId } from '../../../../shared/api/client.ts';
import { listArticles, listPartCategories } from '../../../../shared/api/lines/parts.ts';
import { articlePrice } from '../../../../shared/pricing/parts.ts';
import { type Client, refusal } from '../../../support/client.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue } from '../../../support/small-catalogue.ts';

const part = (code, name, category, price, more = {}) => ({ code, name, category, price, unit: 'ST', ...more });
const parts = [
  part('M-10', 'Buismotor 50% stiller', ['Bediening', 'Motoren'], '100'),
  part('M-9', 'Buismotor a+b, vervangt M-10', ['bediening', 'motoren'], '70', { net: true }),
  part('Z_1', 'Zender crème', ['Bediening'], '50'),
  part('AS', 'Stalen as', ['Profielen'], '0.01137', { unit: 'MM' }),
];
const server = testServer({ catalogue: { ...smallCatalogue(), parts } });
let dealer: Client;
beforeAll(async () => {
  dealer = await server.as('dealer');
});
const codes = async (input) => (await dealer(listArticles, input)).data.map(({ code }) => code);

test('categories nest, count what lies below them, and ignore letter case', async () => {
  const { categories } = await dealer(listPartCategories, {});
  expect(categories).toMatchObject([
    {
      name: 'Bediening',
      count: 3,
      articles: [{ code: 'Z_1', name: 'Zender crème', unit: 'ST' }],
      all_children: [{ name: 'Motoren', count: 2, all_children: [] }],
    },
    { name: 'Profielen', count: 1 },
  ]);
  expect(await codes({ category: categories[0].id })).toEqual(['M-9', 'M-10', 'Z_1']);
  expect(await codes({ category: categories[0].all_children[0].id, search: 'stiller' })).toEqual(['M-10']);
  expect(JSON.stringify(await dealer(listPartCategories, { articles: false }))).not.toContain('M-10');
});

test.each([
  ['CREME', ['Z_1']],
  ['  stiller   buis ', ['M-10']],
  ['m10', ['M-10', 'M-9']],
  ['m-10', ['M-10', 'M-9']],
  ['50%', ['M-10']],
  ['a+b', ['M-9']],
  ['_', ['Z_1']],
  ['e', ['AS', 'M-9', 'M-10', 'Z_1']],
  ['stiller zender', []],
  ['rolluik', []],
])('a search for %j finds %j', async (search, expected) => {
  expect(await codes({ search })).toEqual(expected);
});

test('it sorts by what the dealer pays, net parts included, and pages', async () => {
  expect(await codes({ sort_by: 'price', sort_order: 'desc' })).toEqual(['M-9', 'M-10', 'Z_1', 'AS']);
  expect(await codes({ sort_by: 'consumer_price', sort_order: 'desc' })).toEqual(['M-10', 'M-9', 'Z_1', 'AS']);
  expect(await dealer(listArticles, { per_page: 3, page: 2 })).toMatchObject({
    last_page: 2,
    total: 4,
    from: 4,
    to: 4,
  });
  expect(await dealer(listArticles, { page: 99 })).toMatchObject({ data: [], last_page: 1, from: null });
});

test('a length costs in the cart what the popup works out, not a rounded metre times the length', async () => {
  const [axle] = (await dealer(listArticles, { search: 'stalen' })).data;
  expect(axle.purchase_cents).toBe(682);
  const shown = articlePrice(axle, 100_000);
  expect(shown).toEqual({ purchase_cents: 68_220, consumer_cents: 137_577 });
  const line = { id: 'a', product: 'part', part: { code: 'AS', length_mm: 100_000 }, quantity: 1 };
  expect((await dealer(addCartLines, { lines: [line] })).lines[0]).toMatchObject(shown);
  const other = await server.as('dealer2');
  expect((await other(listArticles, { search: 'stalen' })).data[0].purchase_cents).toBe(739);
});

test.each([{ page: 0 }, { page: 'x' }, { sort_by: 'constructor' }, { category: 'weg' }])(
  '%j is refused at its field',
  async (input) => {
    const { status, errors } = await refusal(dealer(listArticles, input));
    expect([status, Object.keys(errors)]).toEqual([422, Object.keys(input)]);
  },
);

test('a new catalogue version replaces the index', async () => {
  await server.publish({ ...smallCatalogue(), parts: parts.slice(3) });
  server.advance(2000);
  expect(await codes({})).toEqual(['AS']);
});

test('a part prints its code once', async () => {
  const line = { id: newId(), product: 'part', part: { code: 'AS', length_mm: 1000 }, quantity: 1 };
  const added = (await dealer(addCartLines, { lines: [line] })).lines.find(({ id }) => id === line.id);
  expect(choicesOf(added).map(({ value }) => value)).toEqual(['AS', '1000 mm']);
});
