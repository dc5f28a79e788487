import { Webhook } from 'standardwebhooks';
import { expect, test } from 'vitest';
import { adminIntegrations, dealerIntegrations } from '../../../../shared/api/integrations/integrations.ts';
import { fetchOrders } from '../../../../shared/api/integrations/v1.ts';
import * as engine from '../../../../shared/engine/index.ts';
import { codeBlocks, readDoc } from '../../../support/docs.ts';
import { bearer, startReceiver } from '../../../support/integrations.ts';
import { testServer } from '../../../support/server.ts';

const server = testServer({ env: { WEBHOOK_PRIVATE_RANGES: '127.0.0.1' } });
const AsyncFunction = (async () => {}).constructor;

/** Runs an example as it stands, with what it imports or takes for granted, and gives the values named in `result`. */
function run(code, given, result = '') {
  const names = { base: server.url, ...given };
  return new AsyncFunction(...Object.keys(names), `${code.replace(/^import .*$/gm, '')}\nreturn { ${result} };`)(
    ...Object.values(names),
  );
}

test('the examples of api.md work', async ({ onTestFinished }) => {
  const doc = readDoc('api.md');
  const [follow, place, verify, configure, ...rest] = codeBlocks(doc, 'js');
  expect(rest).toEqual([]);
  const receiver = await startReceiver();
  onTestFinished(receiver.stop);
  const [dealer, admin] = [await server.as('dealer'), await server.as('beheer')];
  const shop = await dealer(dealerIntegrations.createToken, { name: 'Webshop', scopes: ['orders:place'] });
  const erp = await admin(adminIntegrations.createToken, { name: 'ERP', scopes: ['orders:read', 'orders:update'] });
  const { secret } = await dealer(dealerIntegrations.createWebhook, { url: receiver.url, events: ['order.placed'] });

  const { configuration } = await run(configure, { ...engine, shopKey: 'pk_demo' }, 'configuration');
  expect(configuration.finished).toBe(true);
  const lines = [{ product: 'rolluik', answers: configuration.answers }];
  const { order } = await run(place, { token: shop.secret, lines }, 'order');

  const saved = [];
  const saveOrder = ({ id }) => saved.push(id) && 'V-1';
  await run(follow, { token: erp.secret, cursor: 0, saveOrder, saveCursor: () => {} });
  expect(saved).toEqual([order.id]);
  const { data } = await bearer(server.url, erp.secret)(fetchOrders, {});
  expect(data).toMatchObject([{ status: 'Bevestigd', order_id_isp: 'V-1' }]);

  await server.drain();
  const [{ body: rawBody, headers }] = receiver.got;
  const { message } = await run(verify, { Webhook, secret, rawBody, headers }, 'message');
  const shown = JSON.parse(codeBlocks(doc, 'json')[0]);
  expect([Object.keys(message), Object.keys(message.data)]).toEqual([Object.keys(shown), Object.keys(shown.data)]);
  await expect(run(verify, { Webhook, secret, rawBody: `${rawBody} `, headers })).rejects.toThrow();
});
