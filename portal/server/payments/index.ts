import * as online from '../../../shared/api/payments/online.ts';
import * as api from '../../../shared/api/payments/payments.ts';
import * as terminals from '../../../shared/api/payments/terminal.ts';
import { readCompany } from '../accounts/companies.ts';
import type { ServerArea } from '../core/area.ts';
import { once } from '../core/http/once.ts';
import { route } from '../core/http/route.ts';
import { ownQuote } from '../quotes/stored-quote.ts';
import { cancelPayment, paymentStatus, receiveWebhook } from './attend-payment.ts';
import { recordPayment, withdrawPayment } from './by-hand.ts';
import { followPayments } from './follow.ts';
import { readLedger } from './ledger.ts';
import { keepPrice, lowerPrice, withdrawReduction } from './lower-price.ts';
import { startTrial } from './make-link.ts';
import { customerLedger, payOnline } from './pay-online.ts';
import { presentPayment } from './read-payment.ts';
import { refundPayment } from './refund.ts';
import { dueChanges } from './retire-link.ts';
import { simulatorRoutes } from './simulator.ts';
import { startPayment } from './start-payment.ts';
import { readTerminal, saveTerminal } from './terminal.ts';
import { readWebsiteKey, saveWebsiteKey } from './website-key.ts';

export const payments: ServerArea = {
  routines: [followPayments],
  on: dueChanges,
  routes: [
    route(api.getLedger, ({ services, actor, input }) => readLedger(services, ownQuote(actor, input.id))),
    route(api.recordPayment, (call) => once(call, (tx) => recordPayment(tx, call.actor, call.input))),
    route(api.withdrawPayment, ({ services, actor, input }) => withdrawPayment(services, actor, input.id)),
    route(api.lowerPrice, (call) => once(call, (tx) => lowerPrice(tx, call.actor, call.input))),
    route(api.keepPrice, ({ services, actor, input }) => keepPrice(services, actor, input)),
    route(api.withdrawReduction, ({ services, actor, input }) => withdrawReduction(services, actor, input.id)),
    route(api.startPayment, async (call) => presentPayment(call.services, await startPayment(call))),
    route(api.getPaymentStatus, async (call) => presentPayment(call.services, await paymentStatus(call))),
    route(api.cancelPayment, async (call) => presentPayment(call.services, await cancelPayment(call))),
    route(api.paymentWebhook, receiveWebhook),
    route(terminals.getTerminal, ({ services, actor }) => readTerminal(services, actor.company.id)),
    route(terminals.saveTerminal, ({ services, actor, input }) =>
      saveTerminal(services, actor, actor.company.id, input),
    ),
    route(terminals.getDealerTerminal, async ({ services, input }) =>
      readTerminal(services, (await readCompany(services, input.id)).id),
    ),
    route(terminals.saveDealerTerminal, async ({ services, actor, input }) =>
      saveTerminal(services, actor, (await readCompany(services, input.id)).id, input),
    ),
    route(api.refundPayment, refundPayment),
    route(online.getWebsiteKey, ({ services, actor }) => readWebsiteKey(services, actor.company.id)),
    route(online.saveWebsiteKey, ({ services, actor, input }) => saveWebsiteKey(services, actor, input)),
    route(online.removeWebsiteKey, ({ services, actor }) => saveWebsiteKey(services, actor, null)),
    route(online.startTrialPayment, ({ services, actor, input }) => startTrial(services, actor, input.id)),
    route(online.getCustomerLedger, (call) => customerLedger(call)),
    route(online.checkCustomerLedger, (call) => customerLedger(call, { check: true })),
    route(online.payOnline, payOnline),
    ...simulatorRoutes,
  ],
};
