import { enums, literal, object, optional, string, unknown } from 'superstruct';
import { endpoint } from '../endpoint.ts';
import { Cents, Download, Flag, requiredText, Success, text, whole } from '../fields.ts';

/** Stands where `https://api.multisafepay.com/v1/json` does. All of it is a 404 unless the terminal is simulated. */
export const SIMULATOR_PATH = '/api/demo/multisafepay/v1/json';

const named = { api_key: optional(text(200)), order_id: requiredText(50) };
const simulated = { access: 'open', output: unknown() } as const;

export const createSimulatedOrder = endpoint({
  ...simulated,
  method: 'POST',
  path: `${SIMULATOR_PATH}/orders`,
  summary: 'The simulator: starts a payment, or makes a link',
  input: object({
    ...named,
    type: enums(['redirect', 'paymentlink']),
    gateway: optional(string()),
    currency: literal('EUR'),
    amount: Cents,
    description: requiredText(200),
    gateway_info: optional(object({ terminal_id: requiredText(50) })),
    days_active: optional(whole(1, 365)),
    payment_options: optional(
      object({
        notification_url: text(500),
        notification_method: optional(literal('POST')),
        redirect_url: optional(text(500)),
        cancel_url: optional(text(500)),
      }),
    ),
  }),
});

export const getSimulatedOrder = endpoint({
  ...simulated,
  method: 'GET',
  path: `${SIMULATOR_PATH}/orders/:order_id`,
  summary: "The simulator: a payment's status",
  input: object(named),
});

export const cancelSimulatedOrder = endpoint({
  ...simulated,
  method: 'POST',
  path: `${SIMULATOR_PATH}/orders/:order_id/cancel`,
  summary: 'The simulator: cancels a payment',
  input: object(named),
});

export const updateSimulatedOrder = endpoint({
  ...simulated,
  method: 'PATCH',
  path: `${SIMULATOR_PATH}/orders/:order_id`,
  summary: 'The simulator: cancels a link',
  input: object({ ...named, status: literal('cancelled'), exclude_order: Flag }),
});

export const refundSimulatedOrder = endpoint({
  ...simulated,
  method: 'POST',
  path: `${SIMULATOR_PATH}/orders/:order_id/refunds`,
  summary: 'The simulator: refunds a payment. An amount of 0, or none, refunds everything',
  input: object({
    ...named,
    currency: literal('EUR'),
    amount: optional(Cents),
    refund_order_id: optional(text(50)),
    description: optional(text(200)),
  }),
});

const page = { path: '/api/demo/multisafepay/pay/:order_id', access: 'open', output: Download } as const;

export const openSimulatedLink = endpoint({
  ...page,
  method: 'GET',
  summary: "The simulator: a link's payment page",
  input: object({ order_id: named.order_id }),
});

export const useSimulatedLink = endpoint({
  ...page,
  method: 'POST',
  summary: 'The simulator: a button on that page',
  input: object({
    order_id: named.order_id,
    status: enums(['completed', 'declined', 'cancelled', 'uncleared']),
    silent: optional(Flag),
  }),
});

export const playCustomer = endpoint({
  method: 'POST',
  path: '/api/demo/terminal/:transaction_id',
  summary: 'The simulator: does what a customer, their bank or the dealer at the dashboard would',
  access: 'open',
  input: object({
    transaction_id: requiredText(50),
    status: enums([
      'completed',
      'declined',
      'cancelled',
      'expired',
      'void',
      'uncleared',
      'refunded',
      'refund_cancelled',
      'chargeback',
      'chargedback',
    ]),
    /** Another amount than was asked, or the part that is refunded. */
    amount_cents: optional(Cents),
    /** The webhook gets lost. */
    silent: optional(Flag),
  }),
  output: Success,
});
