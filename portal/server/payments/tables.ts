import type { Generated, Selectable } from 'kysely';
import type { Payment } from '../../../shared/api/payments/payments.ts';
import type { PaymentStatus } from '../../../shared/payments/status.ts';
import type { Bit } from '../core/db/values.ts';

export interface PaymentTable {
  id: Generated<number>;
  quote_id: number;
  company_id: number;
  user_id: number;
  method: Payment['method'];
  status: PaymentStatus;
  amount_cents: number;
  paid_cents: Generated<number>;
  paid_on: string | null;
  note: Generated<string>;
  /** Our `order_id` at MultiSafepay. */
  transaction_id: string | null;
  terminal_id: string | null;
  /** Encrypted: the key that started it, for as long as it is followed. The dealer may change theirs meanwhile. */
  api_key: string | null;
  /** When to ask for its status next; null once that has stopped. */
  check_at: string | null;
  created_at: string;
  /** Null while it is open. A unique index allows a quote one such payment. */
  ended_at: string | null;
}

export type StoredPayment = Selectable<PaymentTable>;
export type CardPayment = StoredPayment & { transaction_id: string };

declare module '../core/db/schema.ts' {
  interface Tables {
    payments: PaymentTable;
    /** The key is encrypted. */
    terminals: { company_id: number; terminal_id: string; api_key: string };
    simulated_orders: { order_id: string; api_key: string; amount_cents: number; status: string; notifies: Bit };
  }
}
