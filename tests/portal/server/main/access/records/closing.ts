import * as api from '../../../../../../shared/api/closing/closing.ts';
import * as measuring from '../../../../../../shared/api/closing/measuring.ts';
import { startTrialPayment } from '../../../../../../shared/api/payments/online.ts';
import * as payments from '../../../../../../shared/api/payments/payments.ts';
import { playCustomer } from '../../../../../../shared/api/payments/simulator.ts';
import * as terminals from '../../../../../../shared/api/payments/terminal.ts';
import { acceptedQuote, BOTH, giveTerminal, giveWebsiteKey, WEBSITE_KEY } from '../../../../../support/closing.ts';
import { common, owned } from '../entries.ts';
import { quote } from './quotes.ts';

const signed = async (scene) => ({ ...(await quote(scene)), ...BOTH });
const accepted = async ({ owner }) => ({ id: (await acceptedQuote(owner)).id });

async function waiting({ owner }) {
  const { order_id, order_items } = await acceptedQuote(owner, { measuring_pending: true });
  return { id: order_id, line_id: order_items[0].id, answers: { breedte: 900 } };
}

const byHand = async (scene) => ({ ...(await accepted(scene)), method: 'cash', amount_cents: 100 });

async function recorded(scene) {
  return { id: (await scene.owner(payments.recordPayment, await byHand(scene))).payments[0].id };
}

const lower = async (scene) => ({ ...(await accepted(scene)), amount_cents: 100, reason: 'Kras' });

async function lowered(scene) {
  return { id: (await scene.owner(payments.lowerPrice, await lower(scene))).reductions[0].id };
}

async function payable(scene) {
  await giveTerminal(scene.server);
  return { order_id: (await accepted(scene)).id };
}

async function running(scene) {
  return { transaction_id: (await scene.owner(payments.startPayment, await payable(scene))).transaction_id };
}

async function refundable(scene) {
  const { order_id, transaction_id, amount_cents } = await scene.owner(payments.startPayment, await payable(scene));
  await scene.owner(playCustomer, { transaction_id, status: 'completed' });
  const [{ id }] = (await scene.owner(payments.getLedger, { id: order_id })).payments;
  return { id, amount_cents: 100, refundable_cents: amount_cents };
}

async function onTrial(scene) {
  await giveWebsiteKey(scene.server, WEBSITE_KEY, 1);
  return accepted(scene);
}

export default [
  common(terminals.saveTerminal, "It sets the caller's own terminal"),
  ...[measuring.getMeasuring, measuring.trySizes, measuring.correctSizes, measuring.releaseOrder].map((call) =>
    owned(call, waiting),
  ),
  owned(payments.getLedger, accepted),
  owned(payments.recordPayment, byHand),
  owned(payments.withdrawPayment, recorded),
  owned(payments.lowerPrice, lower),
  owned(payments.keepPrice, async (scene) => ({ ...(await accepted(scene)), settles: '1' })),
  owned(payments.withdrawReduction, lowered),
  owned(payments.refundPayment, refundable),
  owned(startTrialPayment, onTrial),
  owned(payments.startPayment, payable),
  ...[payments.getPaymentStatus, payments.cancelPayment].map((call) => owned(call, running)),
  owned(api.getSignatures, quote),
  ...[api.saveSignatures, api.confirmQuote].map((call) => owned(call, signed)),
  ...[api.getClosing, api.getConfirmationPdf, api.getStatementPdf].map((call) => owned(call, accepted)),
];
