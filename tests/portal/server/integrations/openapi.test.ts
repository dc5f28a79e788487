import Ajv from 'ajv/dist/2020.js';
import addFormats from 'ajv-formats';
import { beforeAll, expect, test } from 'vitest';
import { jsonSchema } from '../../../../portal/server/integrations/openapi/json-schema.ts';
import { allRoutes } from '../../../../portal/server/main/app.ts';
import { logOutByLink } from '../../../../shared/api/accounts/session.ts';
import { dealerIntegrations } from '../../../../shared/api/integrations/integrations.ts';
import * as v1 from '../../../../shared/api/integrations/v1.ts';
import { reviseOrder } from '../../../../shared/api/office/revise.ts';
import { getQuote } from '../../../../shared/api/quotes/quotes.ts';
import { EVENTS } from '../../../../shared/api/scopes.ts';
import { blankPdfs } from '../../../support/blank-pdfs.ts';
import { refusal } from '../../../support/client.ts';
import { acceptedQuote } from '../../../support/closing.ts';
import { bearerFor, startReceiver } from '../../../support/integrations.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue, smallLine } from '../../../support/small-catalogue.ts';
import { nameOf } from '../main/access/people.ts';
import { lead } from '../main/access/records/leads.ts';

blankPdfs();

const entries = Object.values(
  import.meta.glob('../main/access/records/*.ts', { eager: true, import: 'default' }),
).flat();
const server = testServer({ catalogue: smallCatalogue(), demo: true, env: { WEBHOOK_PRIVATE_RANGES: '127.0.0.1' } });
const endpoints = allRoutes().map(({ endpoint }) => endpoint);
const ajv = new Ajv({ allowUnionTypes: true, strictTuples: false, validateSchema: false, code: { optimize: false } });
addFormats(ajv);
let document: Record<string, object>;

beforeAll(async () => {
  await server.db.updateTable('quote_questions').set({ required: 0 }).execute();
  // Closed here, so that a field that the document lacks shows.
  const closed = (_, value) =>
    value?.type?.includes?.('object') && value.properties ? { ...value, additionalProperties: false } : value;
  document = JSON.parse(await (await fetch(`${server.url}/api/openapi.json?all=1`)).text(), closed);
});

const operationOf = ({ method, path }) =>
  document.paths[path.replace(/:(\w+)(\{.*\})?/g, '{$1}')][method.toLowerCase()];
const schemaIn = ({ content }) => content['application/json']?.schema;
const faults = (schema, value) => (ajv.validate(schema, value) ? [] : ajv.errors);

test('every endpoint is an operation with its own id, its path parameters and valid schemas', async () => {
  const operations = endpoints.map(operationOf);
  expect(new Set(operations.map(({ operationId }) => operationId)).size).toBe(endpoints.length);
  for (const [index, { parameters, requestBody, responses }] of operations.entries()) {
    const inPath = parameters.filter((parameter) => parameter.in === 'path');
    expect(inPath, nameOf(endpoints[index])).toHaveLength(endpoints[index].path.split(':').length - 1);
    const media = [requestBody, responses[200]].flatMap((part) => Object.values(part?.content ?? {}));
    for (const { schema = {} } of [...parameters, ...media])
      expect(ajv.validateSchema(schema), ajv.errorsText()).toBe(true);
  }
  const { paths } = await (await server.visitor())(v1.getOpenApi, {});
  expect(Object.keys(paths).filter((path) => !/^\/api\/(v1|embed)\//.test(path))).toEqual([]);
});

test('a union lists its members', () => {
  const unions = (shape) =>
    shape.type === 'union'
      ? [shape]
      : shape.type === 'array' && shape.schema
        ? unions(shape.schema)
        : shape.type === 'object'
          ? Object.values(shape.schema ?? {}).flatMap(unions)
          : [];
  for (const endpoint of endpoints)
    for (const shape of [endpoint.input, endpoint.output].flatMap(unions))
      expect(jsonSchema(shape, 'answer').anyOf?.length, nameOf(endpoint)).toBeGreaterThan(1);
  const { discount } = schemaIn(operationOf(getQuote).responses[200]).properties;
  expect([{ cents: 1 }, null, { cents: 'x' }, 5].map((value) => ajv.validate(discount, value))).toEqual([
    true,
    true,
    false,
    false,
  ]);
});

test('optional and nullable fields keep their limits, and a wrong value does not pass', () => {
  const patch = schemaIn(operationOf(v1.patchOrder).requestBody);
  expect(patch.properties.invoice_number).toEqual({ type: ['string', 'null'], maxLength: 100 });
  expect(patch.properties.delivery_date_isp).toEqual({ type: ['string', 'null'], format: 'date' });
  const post = schemaIn(operationOf(v1.postOrder).requestBody);
  expect(post.required).toEqual(['lines', 'customer_name']);
  const passes = (line) => ajv.validate(post, { customer_name: 'Jansen', lines: [smallLine(line)] });
  expect([{}, { quantity: 0 }, { answers: { a: true } }, { mounting: 'x' }].map(passes)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test('real answers match: every token endpoint, and every read that needs no input or has a record', async () => {
  const scene = { server, owner: await server.as('adviseur'), stranger: await server.as('dealer2') };
  const admin = await server.as('beheer');
  const checked = [];
  for (const endpoint of endpoints) {
    const schema = schemaIn(operationOf(endpoint).responses[200]);
    const entry = entries.find((one) => one.endpoint === endpoint);
    const make = entry?.input ?? entry?.example;
    const reads = endpoint.method === 'GET' && endpoint.path.startsWith('/api/') && (make || endpoint.input.is({}));
    if (!schema || endpoint === logOutByLink || !(reads || endpoint.access === 'token')) continue;
    const input = (await make?.(scene)) ?? {};
    const user = entry?.by
      ? await server.as(entry.by)
      : ['admin', 'workshop'].includes(endpoint.access)
        ? admin
        : scene.owner;
    const client = endpoint.access === 'token' ? await bearerFor(server, endpoint) : user;
    const found = await client(endpoint, input).then(
      (answer) => checked.push(endpoint) && faults(schema, answer),
      ({ body }) => faults(document.components.schemas.Refusal, body),
    );
    expect(found, nameOf(endpoint)).toEqual([]);
  }
  expect(checked).toEqual(expect.arrayContaining(endpoints.filter(({ access }) => access === 'token')));
  expect(checked.length).toBeGreaterThan(60);
  const { body } = await refusal((await bearerFor(server, v1.postOrder))(v1.postOrder, {}));
  expect(faults(document.components.schemas.Refusal, body)).toEqual([]);
}, 90_000);

test('real webhook messages match', async ({ onTestFinished }) => {
  const receiver = await startReceiver();
  onTestFinished(receiver.stop);
  const owner = await server.as('adviseur');
  const { id } = await owner(dealerIntegrations.createWebhook, { url: receiver.url, events: Object.keys(EVENTS) });
  await owner(dealerIntegrations.ping, { id });
  await lead({ owner });
  const { order_id } = await acceptedQuote(owner);
  await (await server.as('beheer'))(reviseOrder, { id: order_id, revision: 0, reason: 'Gebeld', lines: [smallLine()] });
  await (await bearerFor(server, v1.patchOrder))(v1.patchOrder, { id: order_id, status: 'Geannuleerd' });
  await server.db.deleteFrom('outbox').where('kind', '!=', 'webhook').execute();
  await server.drain();
  const messages = receiver.got.map(({ body }) => JSON.parse(body));
  expect(new Set(messages.map(({ type }) => type))).toEqual(new Set(Object.keys(document.webhooks)));
  for (const message of messages)
    expect(faults(schemaIn(document.webhooks[message.type].post.requestBody), message)).toEqual([]);
});
