import { beforeAll, expect, test } from 'vitest';
import type { Client } from '../../../support/client.ts';
import { BOTH, giveTerminal } from '../../../support/closing.ts';
import { CUSTOMER, phonePhoto } from '../../../support/quotes.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue } from '../../../support/small-catalogue.ts';

// A client that knows paths and field names, and none of our declarations.
const server = testServer({ catalogue: smallCatalogue() });
let client: Client;

async function call(method: string, path: string, payload?: object, status = 200) {
  const body = payload instanceof FormData ? payload : JSON.stringify(payload);
  const response = await client.fetch(`/api/${path}`, { method, body });
  const answer = await response.json();
  expect(response.status, `${path}: ${JSON.stringify(answer)}`).toBe(status);
  return answer;
}
const get = (path: string) => call('GET', path);
const post = (path: string, payload = {}, status = 200) => call('POST', path, payload, status);

const FEATURES = [
  { title: 'Breedte', featureCode: 'breedte', value: '2000', optionCode: '', featureId: 1 },
  { title: 'Hoogte', featureCode: 'hoogte', value: 2000, optionCode: null, featureId: 2 },
  { title: 'Bediening', featureCode: 'bediening', value: 'Band', optionCode: 'BAND', featureId: 3 },
  { title: 'Zender', featureCode: 'zender', value: '', optionCode: '', featureId: 4 },
  { title: 'Referentie', featureCode: null, value: 12 },
  { title: 'Aantal', featureCode: 'Aantal', value: '2' },
];
const STATE = { featuresData: [], optionsData: [], savedStates: [] };

beforeAll(async () => {
  await giveTerminal(server);
  client = await server.visitor();
  const login = { email: 'adviseur@example.com', password: 'zonwering-demo', remember_me: 1 };
  expect(await post('authentication/login', login)).toMatchObject({ requires_two_factor: false });
});

test('the account, and what every page reads', async () => {
  expect(await get('authentication')).toMatchObject({ authenticated: true, impersonating: false });
  expect(await get('user-roles/')).toContain('Verkoopadviseur');
  await post('details/update', {
    type: 'dealer',
    name: 'Proef BV',
    streetName: 'Laan',
    postCode: '3811ab',
    country: 'NL',
  });
  expect(await get('details/')).toMatchObject({
    user: { terminal_id: expect.any(String) },
    dealer: { name: 'Proef BV', street_name: 'Laan', postcode: '3811 AB', points: 0 },
  });
  for (const path of ['settings', 'menu', 'notification', 'announcements?page=1', 'page/', '2fa/status', 'manuals'])
    await get(path);
  expect(await get('user/clear-storage-check?cacheid=null')).toEqual({ clear: expect.any(Boolean) });
  expect(await call('GET', 'page/nergens', undefined, 404)).toEqual({ message: 'Pagina bestaat niet.' });
});

test('a product is read, priced, kept as a template and ordered; the order can be sent in again', async () => {
  const { features, options, isp_code } = await get('product/luik');
  expect(features[2]).toMatchObject({ id: 3, name: 'bediening', type: '2', order: 3 });
  expect(options.slice(1, 3)).toMatchObject([
    { feature_id: 2, dataMin: 400, dataMax: 2000, suffix: 'mm' },
    { feature_id: 3, feature_name: 'bediening', code: 'BAND', title: 'Band' },
  ]);
  const data = FEATURES.slice(0, 4).map((entry) => ({
    feature_code: entry.featureCode,
    num_value: entry.optionCode ? null : entry.value,
    option_code: entry.optionCode,
  }));
  const { prices } = await post('isp/get-price', { data, product_isp_code: isp_code });
  expect(prices).toMatchObject({ sales_unit_price_incl_discount: 492.4, sales_unit_price_incl_vat_incl_discount: 993 });
  await post('template/save', { type: 'Luik', name: 'Groot', description: 'Band', data: FEATURES, ...STATE });
  await call('DELETE', `template/${(await get('template/')).templates[0].id}`);

  const part = (await get('parts')).categories.flatMap(({ articles }) => articles).find(({ unit }) => unit === 'MM');
  expect(part.price).toBe(0.006822);
  const items = [
    {
      product_type: 'Luik',
      price: '492.40',
      reference: 12,
      quantity: '2',
      options: JSON.stringify(FEATURES),
      ...STATE,
    },
    {
      product_type: 'part',
      price: part.price * 1000,
      reference: 'N.v.t.',
      quantity: 1,
      part_id: part.id,
      options: [{ title: 'Lengte', value: '1000' }],
    },
  ];
  const order = { items, customer_name: 'Jansen', preferred_delivery_date: '', comment: null, lead: 0 };
  const { id } = await post('order/create', { ...order, totalPrice: '991.62' });
  const [listed] = (await get('order?page=1&per_page=10&sort_by=created_at&sort_order=desc&search=')).data;
  expect(listed).toMatchObject({
    id,
    total_price: 991.62,
    customer: { first_name: 'Jansen' },
    isp: { status_isp: null },
    leads: [],
  });
  expect(listed.order_items).toMatchObject([
    { product_type: 'luik', reference: '12', quantity: 2, price: 492.4, created_at: listed.created_at },
    { product_type: 'part', salesPrice: 6.82 },
  ]);
  expect(listed.order_items[0].options[2]).toMatchObject({ title: 'Bediening', value: 'Band' });
  expect((await get('order?details=0')).data[0]).not.toHaveProperty('order_items');

  const again = listed.order_items.map(({ id: _, ...item }) => item);
  await post('order/create', {
    ...order,
    items: again,
    preferred_delivery_date: '2099-01-05 00:00:00',
    totalPrice: 991.62,
  });
  expect((await post('order/create', { ...order, customer_name: null }, 422)).errors).toEqual({
    customer_name: ['Vul a.u.b. de klantnaam in'],
  });
});

test('a lead becomes a quote, which is filled in, sent, signed and fitted', async () => {
  const lead = await get(`leads/${(await post('leads', { last_name: 'Proef', email: 'proef@example.com' })).id}`);
  await post('leads/update', { lead: { id: lead.id, house_number: 7, company: null } });
  await call('PUT', 'leads/status', { id: lead.id, status: 'In behandeling' });
  expect((await get('leads/?page=1&sort_by=created_at&sort_direction=desc')).data).toMatchObject([
    { house_number: '7' },
  ]);
  const { id: order_id } = await post('order/createOrderFromLead', lead);

  const features = [
    { title: 'Type montage', featureCode: 'Type montage', value: 'Op de muur', optionCode: 'OPMUUR' },
    ...FEATURES,
  ];
  const localStorageData = JSON.stringify({ id: 'luik-0', in_cart: true, salesPrice: 993, features, ...STATE });
  await post('quotation/order-item', { order_id, order_line_id: null, localStorageData, product_type: 'luik' });
  const [line] = (await get(`quotation/${order_id}`)).order_items;
  expect(line).toMatchObject({ product_type: 'luik', price: 993, reference: '12', quantity: 2, mounting: 'OPMUUR' });
  await call('PUT', `quotation/order-item/${line.id}`, { ...line, quantity: '3' });
  const copy = await post('order-line/update', { action: 'duplicate', product: JSON.stringify(line) });
  expect(await get(`quotation/order-item/${copy.id}`)).toMatchObject({ salesPrice: 993, quantity: 3 });
  await post(`order-line/delete/${copy.id}`);

  const form = new FormData();
  form.append('files[]', await phonePhoto());
  form.append('tempId', '1');
  const { paths } = await post('image-uploader/upload', form);
  expect((await client.fetch(`/storage/${paths[0]}`, { method: 'HEAD' })).status).toBe(200);
  const [partner] = await get('assembly-partners');
  const data = { title: 'Montage', price: '100.00', content: null, images: paths, user_id: String(partner.id) };
  await post('assembly/update', { order_id, data: { ...data, desired_installation_date: '' } });
  const customer = await post('customer/update', { order_id, data: { ...CUSTOMER, company: null } });
  expect(await get(`customer/${customer.id}`)).toMatchObject(CUSTOMER);
  const added_prices = [{ type: 'fixed', label: 'Steiger', price: '50' }];
  await post('quotation/update', { ...(await get(`quotation/${order_id}`)), added_prices, follow_up_date: '' });

  expect((await get(`pdf-preview/quotation/${order_id}`)).public_path).toMatch(/^\/storage\//);
  await post('quotation/send-to-customer', { id: order_id });
  expect((await get('quotation?page=1&status=&user_id=&date_from=')).data).toMatchObject([
    { quotation_sent: true, customer: { first_name: 'Daniëlle' } },
  ]);
  await post('quotation/save-signatures', { id: order_id, ...BOTH });
  expect(await get(`quotation/${order_id}`)).toMatchObject({
    total_price: 3160.5,
    signature_customer: BOTH.customer_signature,
    signature_advisor: BOTH.advisor_signature,
  });
  await post('quotation/send-invoice-confirmation', { id: order_id, ...BOTH });

  const [{ id }] = (await get('assembly/?page=1&sort=created_at&direction=desc&search=')).data;
  await post('assembly/update', await get(`assembly/${id}`));
  await post('assembly/update-status', { id, status: 'installed' });
  expect(await get(`assembly/${id}`)).toMatchObject({
    status: 'installed',
    assembly: { images: [expect.any(String)] },
  });
  expect(await get('authentication/logout')).toEqual({ status: 'succes' });
});
