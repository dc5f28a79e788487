import { enums, literal, object, optional, unknown } from 'superstruct';
import { endpoint } from '../endpoint.ts';
import { Cents, Flag, requiredText, Success, text } from '../fields.ts';

/** Stands where `https://api.multisafepay.com/v1/json` does. All of it is a 404 unless the terminal is simulated. */
export const SIMULATOR_PATH = '/api/demo/multisafepay/v1/json';

const named = { api_key: optional(text(200)), order_id: requiredText(50) };
const simulated = { access: 'open', output: unknown() } as const;

export const createSimulatedOrder = endpoint({
  ...simulated,
  method: 'POST',
  path: `${SIMULATOR_PATH}/orders`,
  summary: 'The simulator: starts a payment',
  input: object({
    ...named,
    type: literal('redirect'),
    gateway: literal(''),
    currency: literal('EUR'),
    amount: Cents,
    description: requiredText(200),
    gateway_info: object({ terminal_id: requiredText(50) }),
    payment_options: optional(object({ notification_url: text(500), notification_method: literal('POST') })),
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

export const playCustomer = endpoint({
  method: 'POST',
  path: '/api/demo/terminal/:transaction_id',
  summary: 'The simulator: does at the terminal what a customer or their bank would',
  access: 'open',
  input: object({
    transaction_id: requiredText(50),
    status: enums(['completed', 'declined', 'cancelled', 'expired', 'void', 'uncleared', 'refunded']),
    /** Another amount than was asked. */
    amount_cents: optional(Cents),
    /** The webhook gets lost. */
    silent: optional(Flag),
  }),
  output: Success,
});
