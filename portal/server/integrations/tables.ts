import type { Generated } from 'kysely';
import type { Delivery } from '../../../shared/api/integrations/integrations.ts';
import type { Scope, WebhookEvent } from '../../../shared/api/scopes.ts';
import type { Bit, Json } from '../core/db/values.ts';

interface Owned {
  id: Generated<number>;
  /** Null for the manufacturer's. */
  company_id: number | null;
  created_at: string;
}

declare module '../core/db/schema.ts' {
  interface Tables {
    api_tokens: Owned & {
      name: string;
      hash: string;
      ending: string;
      scopes: Json<Scope[]>;
      last_used_at: string | null;
      valid_until: string | null;
    };
    /** The secrets are encrypted. */
    webhooks: Owned & {
      url: string;
      events: Json<WebhookEvent[]>;
      secret: string;
      old_secret: string | null;
      old_secret_until: string | null;
      active: Bit;
      /** Until when its receiver asked to be left alone, and when its owner last heard of a failure; or empty. */
      not_before: Generated<string>;
      told_at: Generated<string>;
    };
    webhook_deliveries: Omit<Delivery, 'id'> & {
      id: Generated<number>;
      webhook_id: number;
      message_id: string;
      /** Goes up with a resend, which ends the retries of the round before. */
      round: number;
    };
    order_changes: Owned & { order_id: number; position: number | null };
  }
}
