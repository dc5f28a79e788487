import { beforeAll, expect, test } from 'vitest';
import { allRoutes } from '../../../../portal/server/main/app.ts';
import { mayEnter } from '../../../../shared/api/access.ts';
import * as api from '../../../../shared/api/assembly/assembly.ts';
import { orderReplacement, tryReplacement } from '../../../../shared/api/assembly/replacements.ts';
import { getDeviceWork } from '../../../../shared/api/offline/device.ts';
import { getOrder } from '../../../../shared/api/orders/orders.ts';
import { deletePhoto, deletePhotoByPost, uploadPhotos } from '../../../../shared/api/quotes/photos.ts';
import { updateQuoteAssembly } from '../../../../shared/api/quotes/quotes.ts';
import { assemblyOrder } from '../../../support/assembly.ts';
import { type Client, refusal } from '../../../support/client.ts';
import { SIGNATURE } from '../../../support/closing.ts';
import { pdfText } from '../../../support/pdf.ts';
import { phonePhoto } from '../../../support/quotes.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';
import { nameOf, person } from '../main/access/people.ts';

const server = testServer({ catalogue: smallCatalogue(99_317) });
const endpoints = allRoutes().map(({ endpoint }) => endpoint);
const PRICED_FIELD = /"[^"]*(cents|price|discount|markup|amount|totals)[^"]*":(?!null)/i;
let adviser: Client;
let fitter: Client;
let job: Awaited<ReturnType<typeof assemblyOrder>>;
let amounts: RegExp;

/** An amount as cents, as euros in JSON, and as people read it. */
const spellings = (cents: number) => [
  `${cents}`,
  `${cents / 100}`.replace('.', '\\.'),
  (cents / 100)
    .toFixed(2)
    .replace('.', ',')
    .replace(/\B(?=\d{3},)/, '\\.?'),
];
const leaks = (text: string) => [amounts, PRICED_FIELD, /€/].flatMap((pattern) => pattern.exec(text)?.[0] ?? []);

async function textOf(response: Response) {
  const bytes = Buffer.from(await response.arrayBuffer());
  const type = response.headers.get('content-type') ?? '';
  return type === 'application/pdf' ? pdfText(bytes) : type.startsWith('image/') ? '' : bytes.toString();
}

beforeAll(async () => {
  [adviser, fitter] = await Promise.all([server.as('adviseur'), server.as('monteur')]);
  const part = { id: 'as', product: 'part', part: { code: 'AS', length_mm: 23_456 }, quantity: 1 };
  const lines = [smallLine({ quantity: 2 }), part];
  job = await assemblyOrder(adviser, server.ids.users.monteur, { assembly: { price: 187.35 } }, lines);
  const { id, line_id } = job;
  await fitter(api.setAssemblyStatus, { id, status: 'measuring_error', line_ids: [line_id] });
  const smaller = { id, line_id, answers: { hoogte: 950 }, quantity: 1 };
  const { line } = await adviser(tryReplacement, smaller);
  await adviser(orderReplacement, smaller);
  await fitter(api.planAssembly, { id, planned_date: '2030-01-15' });
  await fitter(api.handOverAssembly, { id, name: 'D. Şahin', signature: SIGNATURE });

  const order = await adviser(getOrder, { id: job.order_id });
  const units = order.order_items.flatMap((item) =>
    [item.purchase_cents, item.consumer_cents].flatMap((cents) => [cents, cents * item.quantity]),
  );
  const totals = [order.totals.subtotal_cents, order.totals.total_cents, job.quote.total_cents];
  amounts = new RegExp(`\\b(${[...units, ...totals, line.purchase_cents].flatMap(spellings).join('|')})\\b`);
});

/** Every GET there is, at the ids of this sale, and every stored file. */
async function crawl(client) {
  const files = (await server.db.selectFrom('files').select('path').execute()).map(({ path }) => `/storage/${path}`);
  const values = [...new Set([job.id, job.order_id, job.order_id + 1, job.quote.id, job.line_id, 'luik'])];
  const paths = endpoints
    .filter(({ method, path }) => method === 'GET' && !path.endsWith('logout'))
    .flatMap(({ path }) => values.map((value) => path.replace(/:\w+(\{.*\})?/g, value)));
  const answers = new Map<string, { status: number; text: string }>();
  for (const url of new Set([...paths, ...files])) {
    const response = await client.fetch(url);
    answers.set(url, { status: response.status, text: await textOf(response) });
  }
  return answers;
}

test('the search finds the prices in what the adviser gets', async () => {
  for (const url of [`/api/order/${job.order_id}`, `/api/order/${job.order_id}/pdf`, `/api/quotation/${job.quote.id}`])
    expect(await textOf(await adviser.fetch(url)), url).toMatch(amounts);
  expect((await adviser(api.getAssemblyOrder, job)).price).toBe(187.35);
});

test('nothing that the partner can read holds a price: no answer, file, PDF or mail', async () => {
  const answers = await crawl(fitter);
  // The API's description names every field, and holds no value of any.
  expect(answers.get('/api/openapi.json').text).not.toMatch(amounts);
  answers.delete('/api/openapi.json');
  expect([...answers].flatMap(([url, { text }]) => leaks(text).map((leak) => `${url}: ${leak}`))).toEqual([]);

  const opened = [...answers].filter(([, { status }]) => status === 200).map(([url]) => url);
  const own = ['', '/calendar', '/work-sheet'].map((rest) => `/api/assembly/${job.id}${rest}`);
  expect(opened).toEqual(expect.arrayContaining(own));
  const kinds = opened.filter((url) => url.startsWith('/storage/')).map((url) => url.split('/')[2]);
  expect(kinds.sort()).toEqual(['assembly-handover', 'assembly-image']);

  const mails = (await server.mails()).filter(({ to }) => to === 'monteur@example.com');
  expect(mails).toHaveLength(2);
  expect(leaks(JSON.stringify(mails))).toEqual([]);
  expect(mails.flatMap(({ attachments = [] }) => attachments)).toEqual([]);
});

test('no change that the partner can make answers with a price', async () => {
  const { id } = job;
  const upload = async () => ({ path: (await fitter(uploadPhotos, { files: [await phonePhoto()] })).paths[0] });
  const { misfits } = await fitter(api.setAssemblyStatus, { id, status: 'measuring_error' });
  const calls = [
    ...misfits.map((misfit) => [api.solveMisfit, { id, misfit_id: misfit.id, comment: 'Ingekort' }]),
    [uploadPhotos, { files: [await phonePhoto()] }],
    [deletePhoto, await upload()],
    [deletePhotoByPost, await upload()],
    [api.saveAssemblyOrder, { id, comment: 'Klaar' }],
    [api.setAssemblyStatus, { id, status: 'pending' }],
    [api.planAssembly, { id, planned_date: '2030-02-01' }],
    [api.setAssemblyStatus, { id, status: 'pending' }],
    [getDeviceWork, { known: [] }],
    [api.handOverAssembly, { id, name: 'D. Şahin', signature: SIGNATURE }],
  ];
  for (const [endpoint, input] of calls) expect(leaks(JSON.stringify(await fitter(endpoint, input)))).toEqual([]);
  expect((await refusal(fitter(updateQuoteAssembly, { order_id: job.quote.id, data: {} }))).status).toBe(403);

  // The others are about the own account, and their declared answers have no room for an amount.
  const partner = { roles: ['Montagepartner'], company: null };
  const called = calls.map(([endpoint]) => nameOf(endpoint));
  const others = endpoints.filter(
    (endpoint) =>
      endpoint.method !== 'GET' &&
      !called.includes(nameOf(endpoint)) &&
      !['open', 'token'].includes(endpoint.access) &&
      (endpoint.access === 'public' || mayEnter(partner, endpoint.access)),
  );
  expect(others.filter(({ access }) => access === 'assembly').map(nameOf)).toEqual([]);
  expect(others.filter(({ output }) => PRICED_FIELD.test(JSON.stringify(output))).map(nameOf)).toEqual([]);
});

test('a dealer who fits for another company is only a partner there', async () => {
  const both = await person(server, ['Dealer', 'Montagepartner'], server.ids.company2);
  const { id: user_id } = await server.db.selectFrom('users').select('id').orderBy('id', 'desc').executeTakeFirst();
  await server.db.insertInto('assembly_partners').values({ company_id: server.ids.company, user_id }).execute();
  await adviser(api.saveAssemblyOrder, { id: job.id, assembly: { user_id } });
  const seen = await both(api.setAssemblyStatus, { id: job.id, status: 'measuring_error' });
  expect(leaks(JSON.stringify(seen))).toEqual([]);
  const sizes = { id: job.id, line_id: job.line_id, answers: { hoogte: 900 }, quantity: 1 };
  for (const endpoint of [tryReplacement, orderReplacement])
    expect((await refusal(both(endpoint, sizes))).status).toBe(404);
});
