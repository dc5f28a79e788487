import { adminIntegrations, dealerIntegrations } from '../../../../../../shared/api/integrations/integrations.ts';
import { patchOrder } from '../../../../../../shared/api/integrations/v1.ts';
import * as imports from '../../../../../../shared/api/office/dealer-import.ts';
import { getDeskOrder, updateDeskOrder } from '../../../../../../shared/api/office/desk-orders.ts';
import * as privacy from '../../../../../../shared/api/office/privacy.ts';
import { createOrder } from '../../../../../../shared/api/orders/orders.ts';
import { saveWebsiteKey } from '../../../../../../shared/api/payments/online.ts';
import * as payments from '../../../../../../shared/api/payments/payments.ts';
import { updateSimulatedOrder } from '../../../../../../shared/api/payments/simulator.ts';
import * as terminals from '../../../../../../shared/api/payments/terminal.ts';
import { TERMINAL_KEY } from '../../../../../support/closing.ts';
import { bearerFor } from '../../../../../support/integrations.ts';
import { smallLine } from '../../../../../support/small-catalogue.ts';
import { edits, noEdit, pick, set } from '../entries.ts';

const order = {
  order_id_isp: ['A1', 'A2'],
  status_isp: ['Een', 'Twee'],
  delivery_date_isp: ['2090-01-01', '2090-01-02'],
  delivery_condition: ['Franco', 'Af fabriek'],
  invoice_number: ['F1', 'F2'],
};

async function ofOrder({ owner, admin }) {
  const { id } = await owner(createOrder, { lines: [smallLine()], customer_name: 'Jansen' });
  const read = async () => pick(await admin(getDeskOrder, { id }), order);
  return { keys: { id }, others: ['status', 'seen_status'], read };
}

const webhook = {
  url: ['https://een.example/haak', 'https://twee.example/haak'],
  active: [false],
  events: set('order.status_changed'),
};

/** No outbox is drained here, so nothing is ever sent to these addresses. */
const webhooks = [dealerIntegrations, adminIntegrations].map((calls) =>
  edits(calls.updateWebhook, webhook, async (scene) => {
    const client = calls === adminIntegrations ? scene.admin : scene.owner;
    const { id } = await client(calls.createWebhook, { url: 'https://nul.example/haak', events: ['order.placed'] });
    return {
      keys: { id },
      read: async () => pick((await client(calls.overview, {})).webhooks[0], webhook),
      after: () => client(calls.removeWebhook, { id }),
    };
  }),
);

const terminal = { terminal_id: ['T000001', 'T000002'] };

const ofTerminal = (endpoint, keysOf) =>
  edits(endpoint, terminal, async ({ owner, server }) => {
    await owner(terminals.saveTerminal, { terminal_id: 'T000000', api_key: TERMINAL_KEY });
    const read = async () => pick(await owner(terminals.getTerminal, {}), terminal);
    return { keys: keysOf(server), others: ['api_key'], read };
  });

export default [
  edits(updateDeskOrder, order, ofOrder),
  edits(patchOrder, order, async (scene) => ({
    ...(await ofOrder(scene)),
    client: await bearerFor(scene.server, patchOrder),
  })),
  webhooks,
  ofTerminal(terminals.saveTerminal, () => ({})),
  ofTerminal(terminals.saveDealerTerminal, ({ ids }) => ({ id: ids.company })),
  noEdit(
    'A step on the balance or payment that was shown',
    payments.recordPayment,
    payments.cancelPayment,
    payments.refundPayment,
    payments.lowerPrice,
    payments.keepPrice,
  ),
  noEdit('It replaces a secret that no page holds', saveWebsiteKey),
  noEdit("It is MultiSafepay's call", updateSimulatedOrder),
  noEdit('It adds records', imports.importDealers, imports.importOrders),
  noEdit('It stores nothing', privacy.findPersonalRecords, privacy.exportPersonalData),
];
