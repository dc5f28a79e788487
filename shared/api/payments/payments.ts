import { array, boolean, enums, type Infer, integer, literal, nullable, object, optional, string } from 'superstruct';
import { PAYMENT_STATUSES, paymentTexts } from '../../payments/status.ts';
import { Shortfall } from '../closing/closing.ts';
import { endpoint } from '../endpoint.ts';
import { ById, Cents, Day, Download, Flag, Id, requiredText, text, whole } from '../fields.ts';

export const NO_TERMINAL = 'Je kunt niet pinnen omdat er geen terminal is ingesteld.';
export const MAX_PAYMENT_NOTE = 200;
export const REDUCTION_REASON = 'Vul in waarom de prijs omlaaggaat.';

const Status = enums(PAYMENT_STATUSES);
const TransactionId = requiredText(50);

/** Money of a payment that goes back through MultiSafepay. */
export const PaymentReturn = object({
  id: integer(),
  kind: enums(['refund', 'chargeback']),
  /** `reserved` and `completed` count. `starting` is not yet confirmed by MultiSafepay, and `failed` never was. */
  status: enums(['starting', 'reserved', 'completed', 'cancelled', 'failed']),
  amount_cents: integer(),
  /** It also comes off the price, so it leaves the balance as it was. */
  reduction: boolean(),
  created_at: string(),
});
export type PaymentReturn = Infer<typeof PaymentReturn>;

export const Payment = object({
  id: integer(),
  method: enums(['terminal', 'link', 'transfer', 'cash']),
  status: Status,
  /** What was asked. Below zero for money given back. */
  amount_cents: integer(),
  /** What arrived. */
  received_cents: integer(),
  /** What counts towards the total: what arrived, less what went back. */
  paid_cents: integer(),
  /** What can still go back through MultiSafepay. */
  refundable_cents: integer(),
  returns: array(PaymentReturn),
  /** Money given back by hand that also comes off the price. */
  reduction: boolean(),
  /** Made in MultiSafepay's test environment. It never counts. */
  test: boolean(),
  /** MultiSafepay knows it under none of the dealer's keys, so its status may be out of date. */
  key_refused: boolean(),
  paid_on: nullable(string()),
  note: string(),
  transaction_id: nullable(string()),
  created_at: string(),
});
export type Payment = Infer<typeof Payment>;

/** Comes off the price without money going back. */
export const PriceReduction = object({
  id: integer(),
  amount_cents: integer(),
  /** The rate that it comes off; null is all of them in proportion. */
  vat_percent: nullable(integer()),
  reason: string(),
  created_at: string(),
  withdrawn_at: nullable(string()),
});
export type PriceReduction = Infer<typeof PriceReduction>;

/** All amounts include VAT. */
export const Ledger = object({
  total_cents: integer(),
  /** Taken off the total: `reductions`, and the refunds that are one. */
  reduction_cents: integer(),
  reductions: array(PriceReduction),
  shortfall: nullable(Shortfall),
  /** As agreed when signing. */
  deposit_cents: nullable(integer()),
  /** The same share of the total, where that has fallen before the deposit was paid. */
  deposit_now_cents: integer(),
  paid_cents: integer(),
  /** Below zero when too much was paid. */
  balance_cents: integer(),
  order_cancelled: boolean(),
  /** Corrected sizes wait for a price. Until then the total is the last one that was known. */
  on_request: boolean(),
  /** Oldest first. */
  payments: array(Payment),
  /** What was paid twice or too much, and the payment to refund it from. */
  surplus: nullable(object({ payment_id: integer(), cents: integer() })),
  /** The customer's page, while they can pay there. */
  pay_url: nullable(string()),
});
export type Ledger = Infer<typeof Ledger>;

export const getLedger = endpoint({
  method: 'GET',
  path: '/api/quotation/:id/payments',
  summary: 'What is paid and what is open on an accepted quote',
  access: 'quotes',
  input: ById,
  output: Ledger,
});

export const recordPayment = endpoint({
  method: 'POST',
  path: '/api/quotation/:id/payments',
  summary: 'Records a transfer or cash; with `refund`, money given back',
  access: 'quotes',
  idempotent: true,
  input: object({
    id: Id,
    method: enums(['transfer', 'cash']),
    amount_cents: Cents,
    refund: optional(Flag),
    /** With `refund`: it comes off the price, and is not asked for again. */
    reduction: optional(Flag),
    paid_on: optional(Day),
    note: optional(text(MAX_PAYMENT_NOTE)),
    /** The balance that the user saw. If it has changed, the answer is 409. */
    balance_cents: optional(integer()),
  }),
  output: Ledger,
});

export const withdrawPayment = endpoint({
  method: 'POST',
  path: '/api/payment/:id/withdraw',
  summary: 'Takes back a payment that was recorded by hand. It stays in the list',
  access: 'quotes',
  input: ById,
  output: Ledger,
});

export const refundPayment = endpoint({
  method: 'POST',
  path: '/api/payment/:id/refunds',
  summary: 'Gives a payment back through MultiSafepay, whole or in part',
  access: 'quotes',
  idempotent: true,
  slow: true,
  input: object({
    id: Id,
    amount_cents: whole(1, 10_000_000_000, (cents) => cents > 0 || paymentTexts.amountNeeded),
    /** The payment's, as the user saw it. If it has changed, the answer is 409: so a repeated call refunds once. */
    refundable_cents: Cents,
    /** It comes off the price, and is not asked for again. */
    reduction: optional(Flag),
  }),
  output: PaymentReturn,
});

const ShortfallKey = requiredText(20);

export const lowerPrice = endpoint({
  method: 'POST',
  path: '/api/quotation/:id/reductions',
  summary: 'Lowers what the customer of an accepted quote owes, and mails them. No money moves',
  access: 'quotes',
  idempotent: true,
  input: object({
    id: Id,
    amount_cents: whole(1, 10_000_000_000, (cents) => cents > 0 || paymentTexts.amountNeeded),
    /** The customer reads it. */
    reason: requiredText(MAX_PAYMENT_NOTE, REDUCTION_REASON),
    vat_percent: optional(nullable(integer())),
    /** The key of the shortfall that this settles. */
    settles: optional(ShortfallKey),
    /** The balance that the user saw. If it has changed, the answer is 409. */
    balance_cents: optional(integer()),
  }),
  output: Ledger,
});

export const keepPrice = endpoint({
  method: 'POST',
  path: '/api/quotation/:id/keep-price',
  summary: 'Settles a shortfall without lowering the price',
  access: 'quotes',
  input: object({ id: Id, settles: ShortfallKey }),
  output: Ledger,
});

export const withdrawReduction = endpoint({
  method: 'POST',
  path: '/api/reduction/:id/withdraw',
  summary: 'Takes a price reduction back, and mails the customer. It stays in the list',
  access: 'quotes',
  input: ById,
  output: Ledger,
});

export const TerminalPayment = object({
  status: literal('succes'),
  message: string(),
  transaction_id: string(),
  transaction_status: Status,
  /** The quote's id. */
  order_id: integer(),
  amount_cents: integer(),
  paid_cents: integer(),
  balance_cents: integer(),
  /** Still open after ten minutes. */
  timed_out: boolean(),
  /** False when MultiSafepay did not answer just now; the status is then the last one known. */
  reachable: boolean(),
  simulated: boolean(),
});
export type TerminalPayment = Infer<typeof TerminalPayment>;

export const startPayment = endpoint({
  method: 'POST',
  path: '/api/pos-payment',
  summary: 'Puts the balance, or a part, on the terminal. A quote with both signatures kept is confirmed first',
  access: 'quotes',
  idempotent: true,
  slow: true,
  input: object({
    order_id: Id,
    amount_cents: optional(nullable(Cents)),
    /** The balance that the user saw. If it has changed, the answer is 409. */
    balance_cents: optional(integer()),
  }),
  output: TerminalPayment,
});

export const getPaymentStatus = endpoint({
  method: 'POST',
  path: '/api/pos-payment/status',
  summary: 'Where a terminal payment stands',
  access: 'quotes',
  slow: true,
  input: object({ transaction_id: TransactionId }),
  output: TerminalPayment,
});

export const cancelPayment = endpoint({
  method: 'POST',
  path: '/api/pos-payment/cancel',
  summary: 'Takes a payment off the terminal. If the customer was quicker, it answers with the completed payment',
  access: 'quotes',
  slow: true,
  input: object({
    transaction_id: TransactionId,
    order_id: optional(Id),
    /** After the time-out: stop waiting, even though MultiSafepay does not confirm. */
    abandon: optional(Flag),
  }),
  output: TerminalPayment,
});

export const paymentWebhook = endpoint({
  method: 'POST',
  path: '/api/pos-payment/webhook',
  summary: "MultiSafepay's notification, signed in the header `Auth`",
  access: 'open',
  input: object({ transactionid: TransactionId }),
  output: Download,
});
