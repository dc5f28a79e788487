import { boolean, enums, type Infer, integer, nullable, object, optional, string } from 'superstruct';
import { endpoint } from '../endpoint.ts';
import { ById, Cents, Flag, Nothing, requiredText } from '../fields.ts';
import { ApiKey } from './terminal.ts';

/** The key itself never leaves the server. */
export const WebsiteKey = object({
  key_ends_in: nullable(string()),
  /** It is for MultiSafepay's test environment. Customers are then offered no link. */
  test: boolean(),
  simulated: boolean(),
  /** False when MultiSafepay cannot call the portal's public address. */
  webhooks: boolean(),
});
export type WebsiteKey = Infer<typeof WebsiteKey>;

const own = { path: '/api/online-payments', access: 'quotes', output: WebsiteKey } as const;

export const getWebsiteKey = endpoint({
  ...own,
  method: 'GET',
  summary: "The company's key for payment links",
  input: Nothing,
});

export const saveWebsiteKey = endpoint({
  ...own,
  method: 'POST',
  summary: 'Sets it, unless MultiSafepay refuses it. It needs a recent login',
  slow: true,
  input: object({ api_key: ApiKey, test: optional(Flag) }),
});

export const removeWebsiteKey = endpoint({
  ...own,
  method: 'DELETE',
  summary: 'Removes it. Payments made with it can still be followed and refunded. It needs a recent login',
  input: Nothing,
});

const Link = object({ payment_url: string() });

export const startTrialPayment = endpoint({
  method: 'POST',
  path: '/api/quotation/:id/payments/trial',
  summary: "A link for one euro in MultiSafepay's test environment. What is paid there never counts",
  access: 'quotes',
  slow: true,
  input: ById,
  output: Link,
});

/** All amounts include VAT. */
export const CustomerLedger = object({
  /** As signed, until the final sizes are released. */
  total_cents: integer(),
  /** Taken off the total. */
  reduction_cents: integer(),
  paid_cents: integer(),
  /** Below zero when too much was paid. */
  balance_cents: integer(),
  /** Went back through MultiSafepay, or is about to. */
  refunded_cents: integer(),
  /** What can be paid now. The balance waits for final sizes and their price, and everything for a shortfall. */
  due: nullable(object({ kind: enums(['deposit', 'balance']), cents: integer() })),
  /** The dealer takes payments by link. */
  online: boolean(),
  /** Where the last link stands. */
  attempt: nullable(enums(['open', 'uncleared', 'unpaid', 'paid'])),
});
export type CustomerLedger = Infer<typeof CustomerLedger>;

const token = requiredText(200);

export const getCustomerLedger = endpoint({
  method: 'GET',
  path: '/api/customer-quote/:token/payments',
  summary: 'What is paid and what is due, for whoever holds the link of a signed quote',
  access: 'open',
  input: object({ token }),
  output: CustomerLedger,
});

export const checkCustomerLedger = endpoint({
  method: 'POST',
  path: '/api/customer-quote/:token/payments/check',
  summary: 'The same, after asking MultiSafepay about the links that were given out',
  access: 'open',
  slow: true,
  input: object({ token }),
  output: CustomerLedger,
});

export const payOnline = endpoint({
  method: 'POST',
  path: '/api/customer-quote/:token/payments',
  summary: 'A payment link for what is due. Asking again gives the same one',
  access: 'open',
  slow: true,
  input: object({
    token,
    /** The amount and the balance that the customer saw. If either has changed, the answer is 409. */
    amount_cents: Cents,
    balance_cents: Cents,
  }),
  output: Link,
});
