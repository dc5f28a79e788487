import type { Generated, Selectable } from 'kysely';
import type { Payment, PaymentReturn, PriceReduction } from '../../../shared/api/payments/payments.ts';
import type { PaymentStatus } from '../../../shared/payments/status.ts';
import type { Bit, Json } from '../core/db/values.ts';

export interface PaymentTable {
  id: Generated<number>;
  quote_id: number;
  company_id: number;
  /** Who started or recorded it; for a customer's link, the quote's adviser. */
  user_id: number;
  method: Payment['method'];
  status: PaymentStatus;
  amount_cents: number;
  /** What arrived on `paid_on`. Below zero for money given back by hand. */
  received_cents: Generated<number>;
  /** What counts towards the total: what arrived, less its returns. */
  paid_cents: Generated<number>;
  paid_on: string | null;
  note: Generated<string>;
  /** What had been paid on the quote when this was asked. */
  paid_before_cents: number | null;
  /** How much of it had been paid in another way by the time it arrived. */
  twice_cents: Generated<number>;
  /** Money given back by hand that also comes off the price. */
  reduction: Generated<Bit>;
  /** Our `order_id` at MultiSafepay. */
  transaction_id: string | null;
  terminal_id: string | null;
  /** A link's address, for as long as it may still open. */
  payment_url: string | null;
  /** How often that address was given out. */
  handed_out: Generated<number>;
  /** Made in MultiSafepay's test environment: it is no money, and never counts. */
  test: Generated<Bit>;
  /** Encrypted: the key that last worked for it, for as long as it is followed. The dealer may change theirs meanwhile. */
  api_key: string | null;
  /** MultiSafepay knows it under none of our keys. */
  key_refused: Generated<Bit>;
  /** When to ask for its status next; null once that has stopped. */
  check_at: string | null;
  /** Goes up when its money moves, so that an answer that was under way can be told from a later one. */
  version: Generated<number>;
  created_at: string;
  /** Null while it is open. A unique index allows a quote one such payment on the terminal. */
  ended_at: string | null;
}

/** Money of a payment that goes back through MultiSafepay. It counts from `booked_at` until `undone_at`. */
export interface ReturnTable extends Pick<PaymentReturn, 'kind' | 'status' | 'amount_cents' | 'created_at'> {
  id: Generated<number>;
  payment_id: number;
  /** Our `refund_order_id`. Null when we did not start it. */
  reference: string | null;
  /** Its id among the order's `related_transactions`. */
  remote_id: string | null;
  user_id: number | null;
  /** While it counts, it also comes off the price. */
  reduction: Generated<Bit>;
  booked_at: string | null;
  undone_at: string | null;
}

export type StoredPayment = Selectable<PaymentTable>;
/** One that goes through MultiSafepay, by terminal or by link. */
export type CardPayment = StoredPayment & { transaction_id: string };
export type StoredReturn = Selectable<ReturnTable>;

declare module '../core/db/schema.ts' {
  interface Tables {
    payments: PaymentTable;
    payment_returns: ReturnTable;
    price_reductions: Omit<PriceReduction, 'id'> & { id: Generated<number>; quote_id: number };
    /** The key is encrypted. */
    terminals: { company_id: number; terminal_id: string; api_key: string };
    /** For payment links. The key is encrypted. */
    website_keys: { company_id: number; api_key: string; test: Bit };
    simulated_orders: {
      order_id: string;
      api_key: string;
      amount_cents: number;
      status: string;
      notifies: Bit;
      details: Json<object>;
    };
  }
}
