import { beforeAll, expect, test } from 'vitest';
import type { Client } from '../../../../support/client.ts';
import { testServer } from '../../../../support/server.ts';
import { smallCatalogue } from '../../../../support/small-catalogue.ts';

const server = testServer({ catalogue: smallCatalogue() });
let dealer: Client;
beforeAll(async () => {
  dealer = await server.as('dealer');
});

const post = (body, headers = {}) => dealer.fetch('/api/order/create', { method: 'POST', body, headers });

test('a change needs the CSRF token, from our own site', async () => {
  expect((await post('{}', { 'x-xsrf-token': 'other' })).status).toBe(419);
  expect((await post('{}', { 'sec-fetch-site': 'cross-site' })).status).toBe(419);
  expect(
    (await dealer.fetch('/api/authentication/logout', { headers: { 'sec-fetch-site': 'cross-site' } })).status,
  ).toBe(403);
});

test('errors stand per field, in Dutch', async () => {
  const response = await post(
    JSON.stringify({
      customer_name: ' \u0000 ',
      items: [{ product_type: 'luik', quantity: 10_000 }],
      preferred_delivery_date: '2027-02-30',
    }),
  );
  expect(response.status).toBe(422);
  expect((await response.json()).errors).toEqual({
    customer_name: ['Vul a.u.b. de klantnaam in'],
    'items.0.quantity': ['Aantal mag maximaal 9999 zijn.'],
    preferred_delivery_date: ['Vul een geldige datum in.'],
  });
});

test.each([
  ['broken JSON', '{', 400],
  ['a list', '[]', 400],
  ['deep nesting', `{"a":${'['.repeat(5000)}${']'.repeat(5000)}}`, 400],
  ['deep nesting with a NUL', `{"b":"\\u0000","a":${'['.repeat(50_000)}${']'.repeat(50_000)}}`, 400],
])('%s is refused', async (_, body, status) => {
  expect((await post(body)).status).toBe(status);
});

test.each([
  ['/api/order/', 200],
  ['/api/order?page=&search=50%', 200],
  ['/api/order?sort=total_price&direction=asc', 200],
  ['/api/order?page=0', 422],
  ['/api/order?sort_by=constructor', 422],
  ['/api/order/99999999999', 422],
  ['/api/order/12', 404],
  ['/api/nothing', 404],
  ['/storage/none/such.pdf', 404],
])('%s answers %i', async (path, status) => {
  expect((await dealer.fetch(path)).status).toBe(status);
});

test.each(['POST', 'PUT', 'DELETE'])('a %s to an unknown path is a 404', async (method) => {
  for (const path of ['/nergens', '/api/nergens']) expect((await dealer.fetch(path, { method })).status).toBe(404);
});
