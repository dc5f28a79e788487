import { expect } from 'vitest';
import {
  adminIntegrations,
  dealerIntegrations as api,
} from '../../../../../../shared/api/integrations/integrations.ts';
import {
  fetchLead,
  fetchOrder,
  fetchOrders,
  patchOrder,
  postOrder,
} from '../../../../../../shared/api/integrations/v1.ts';
import { getOrder } from '../../../../../../shared/api/orders/orders.ts';
import { smallLine } from '../../../../../support/small-catalogue.ts';
import { common, owned } from '../entries.ts';
import { lead } from './leads.ts';
import { order } from './orders.ts';

/** Whatever is sent goes to the test's own server. */
function settings({ server }) {
  server.services.config.webhooks.privateRanges = ['127.0.0.1/32'];
  return { url: `${server.url}/api/proef`, events: ['order.status_changed'] };
}

async function webhook(scene) {
  await scene.server.db.deleteFrom('webhooks').execute();
  return { id: (await scene.owner(api.createWebhook, settings(scene))).id };
}

export default [
  owned(api.revokeToken, async ({ owner }) => ({
    id: (await owner(api.createToken, { name: 'CRM', scopes: ['leads:read'] })).id,
  })),
  owned(api.updateWebhook, async (scene) => ({ ...(await webhook(scene)), ...settings(scene), active: false })),
  ...[api.renewSecret, api.removeWebhook, api.ping, api.listDeliveries].map((endpoint) => owned(endpoint, webhook)),
  owned(api.resend, async (scene) => {
    const hook = await webhook(scene);
    await scene.owner(api.ping, hook);
    return { id: (await scene.owner(api.listDeliveries, hook)).data[0].id };
  }),
  ...[api, adminIntegrations].map(({ createWebhook }) => common(createWebhook, 'It names no record', settings)),
  owned(fetchOrder, order),
  owned(fetchLead, lead),
  owned(
    fetchOrders,
    async (scene) => {
      const { number } = await scene.owner(getOrder, await order(scene));
      return { company_id: scene.server.ids.company, search: number };
    },
    { status: 200, check: ({ data }) => expect(data).toEqual([]) },
  ),
  owned(patchOrder, async (scene) => ({ ...(await order(scene)), status: 'Bevestigd' }), { status: 403 }),
  common(postOrder, "A line's id names nothing that is stored", () => ({
    customer_name: 'Jansen',
    lines: [smallLine()],
  })),
];
