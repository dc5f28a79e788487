import type { Generated } from 'kysely';
import type { Bit } from '../core/db/values.ts';

/** `at:CODE` counts those whose last open step that is: it goes down again when they move on. */
export type Counter = 'started' | 'finished' | 'asked' | `at:${string}`;

declare module '../core/db/schema.ts' {
  interface Tables {
    shop_counts: { company_id: number; day: string; product: string; counter: Counter; count: number };
  }
  interface ShopTable {
    count_visits: Generated<Bit>;
  }
}
