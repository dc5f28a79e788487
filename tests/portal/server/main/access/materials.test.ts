import { beforeAll, expect, test, vi } from 'vitest';
import * as render from '../../../../../portal/server/core/pdf/render.ts';
import { allRoutes } from '../../../../../portal/server/main/app.ts';
import { addCartLines } from '../../../../../shared/api/cart/cart.ts';
import { getPrice, priceLines } from '../../../../../shared/api/lines/products.ts';
import { reviseOrder } from '../../../../../shared/api/office/revise.ts';
import { duplicateOrder } from '../../../../../shared/api/orders/orders.ts';
import { assemblyOrder } from '../../../../support/assembly.ts';
import { newBearer } from '../../../../support/integrations.ts';
import { testServer } from '../../../../support/server.ts';
import { smallLine } from '../../../../support/small-catalogue.ts';
import { scanAll, withMaterials } from '../../../../support/workshop.ts';
import { person } from './people.ts';

/** The materials' names, their formulas, their lengths at a width of 2000, and the field that holds them. */
const MATERIALS = /Pantserlat|Wikkelkern|breedte\) ?- ?(63|91)\b|[:" ;](1937|1909)[," ;}]|"materials"/;

const server = testServer({ catalogue: withMaterials() });
const scene = {};

beforeAll(() => {
  // A document's definition holds all its words, and costs no layout.
  const spy = vi.spyOn(render, 'renderPdf').mockImplementation(async (pdf) => Buffer.from(JSON.stringify(pdf)));
  return () => spy.mockRestore();
});

beforeAll(async () => {
  const [adviser, desk] = [await server.as('adviseur'), await server.as('beheer')];
  const job = await assemblyOrder(adviser, server.ids.users.monteur, {}, [smallLine({ quantity: 2 })]);
  await desk(reviseOrder, { id: job.order_id, revision: 0, reason: 'Gebeld', lines: [smallLine()] });
  const { piece } = await scanAll(desk, { id: job.order_id }, 'sent', [1, 2, 3]);
  const values = [job.id, job.order_id, job.quote.id, 1, 'luik', 'pk_demo', piece.code];
  Object.assign(scene, { adviser, desk, job, values });
});

/** Every GET there is, at the ids of this sale, and every stored file: the addresses whose answer has `sought`. */
async function crawl(client, sought = MATERIALS) {
  const files = (await server.db.selectFrom('files').select('path').execute()).map(({ path }) => `/storage/${path}`);
  const paths = allRoutes()
    .map(({ endpoint }) => endpoint)
    // The API's description names every field, and holds no value of any.
    .filter(({ method, path }) => method === 'GET' && !/logout$|openapi/.test(path))
    .flatMap(({ path, input }) =>
      scene.values.map((value) => {
        const url = path.replace(':slug', 'luik').replace(/:\w+(\{.*\})?/g, value);
        return input.schema?.format?.is('csv') ? `${url}?format=csv` : url;
      }),
    );
  const found = [];
  for (const url of new Set([...paths, ...files])) {
    const response = await client.fetch(url, { headers: { origin: server.url } });
    if (sought.test(await response.text())) found.push(url);
  }
  return found;
}

test('the search finds materials in what the manufacturer gets', async () => {
  const id = scene.job.order_id;
  const own = [
    `orders/${id}/pieces`,
    `orders/${id}/production-sheet`,
    'cut-list?format=csv',
    'catalogue/products/luik',
  ];
  for (const url of own) expect(await (await scene.desk.fetch(`/api/admin/${url}`)).text(), url).toMatch(MATERIALS);
  const erp = await newBearer(server, null);
  expect(await (await erp.fetch(`/api/v1/orders/${id}`)).text()).toMatch(MATERIALS);
});

test.each([
  ['a dealer', () => scene.adviser],
  ['a fitter', () => server.as('monteur')],
  ["a dealer's token", () => newBearer(server, server.ids.company)],
  ['a website', () => server.visitor()],
])('nothing that %s can read holds a material', async (_, client) => {
  expect(await crawl(await client())).toEqual([]);
});

test('nor does a price, a cart or a mail', async () => {
  const { adviser, job } = scene;
  const lines = [smallLine()];
  const embed = await fetch(`${server.url}/api/embed/pk_demo/price`, {
    method: 'POST',
    headers: { origin: server.url },
    body: JSON.stringify({ lines }),
  });
  expect(embed.status).toBe(200);
  const answers = [
    await embed.json(),
    await adviser(getPrice, { product_isp_code: 'LUIK', answers: lines[0].answers }),
    await adviser(priceLines, { lines }),
    await adviser(addCartLines, { lines }),
    await adviser(duplicateOrder, { id: job.order_id }),
    await server.mails(),
  ];
  expect(JSON.stringify(answers)).not.toMatch(MATERIALS);
});

test('the workshop reads materials, and no amount', async () => {
  const workshop = await person(server, ['Werkplaats']);
  const { order_id: id } = scene.job;
  const amounts = /€|_cents|492[.,]?40|993[.,]?00/;
  const own = [`orders/${id}/deliveries/1`, `production-sheets?ids=${id}`, `labels?ids=${id}`, `cut-list?ids=${id}`];
  for (const url of own) {
    const response = await workshop.fetch(`/api/admin/${url}`);
    expect([url, response.status, amounts.test(await response.text())]).toEqual([url, 200, false]);
  }
  expect(await (await workshop.fetch(`/api/admin/orders/${id}/pieces`)).text()).toMatch(MATERIALS);
  expect(await (await scene.desk.fetch(`/api/admin/orders/${id}`)).text()).toMatch(amounts);
  expect(await crawl(workshop, amounts)).toEqual([]);
});
