import type { Generated, Selectable } from 'kysely';
import type { UnpricedLine } from '../../../shared/api/line.ts';
import type { RequestItem } from '../../../shared/api/requests/requests.ts';
import type { RequestStatus } from '../../../shared/requests/status.ts';
import type { Json } from '../core/db/values.ts';

/** What the sales desk was asked for an order or a quote, and its answer. Each has at most one that is pending. */
export interface PriceRequestTable {
  id: Generated<number>;
  company_id: number;
  /** Who hears of the answer. */
  user_id: number | null;
  order_id: number | null;
  quote_id: number | null;
  /** Of that order or quote. */
  number: string;
  status: RequestStatus;
  version: Generated<number>;
  items: Json<RequestItem[]>;
  /** As they were asked for, without a word about the consumer: the desk sees no quotes. */
  lines: Json<UnpricedLine[]>;
  lead_days: number | null;
  note: Generated<string>;
  summary: string;
  search: string;
  answered_at: string | null;
  created_at: string;
}

export type StoredRequest = Selectable<PriceRequestTable>;

declare module '../core/db/schema.ts' {
  interface Tables {
    price_requests: PriceRequestTable;
  }
}
