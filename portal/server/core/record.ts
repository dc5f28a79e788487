import type { AuditAction } from '../../../shared/audit/actions.ts';
import type { Actor } from './actor.ts';
import { toJson } from './db/values.ts';
import { type Services, timestamp } from './services.ts';

/** Another system, by the name of its API token. */
interface TokenAuthor {
  id?: undefined;
  impersonatorId?: undefined;
  tokenName: string;
}

/** Who did it; null for a visitor, a customer, the command line or the server itself. */
export type Author = Pick<Actor, 'id' | 'impersonatorId'> | TokenAuthor | null;

export interface Happening {
  /** Such as `order.placed`; the part before the dot says what `subject_id` is. */
  action: AuditAction;
  subject_id?: number | null;
  company_id?: number | null;
  /** No secrets, and no personal data of consumers: the log outlives an erasure. */
  details?: Record<string, unknown>;
}

/** It runs in the change's transaction, so a refusal undoes the change. */
export type Reaction = (tx: Services, author: Author, happening: Happening) => Promise<unknown>;

/** Writes the audit row of a state change, and runs what other areas do `on` it, in that change's transaction. */
export async function record(tx: Services, author: Author, { details = {}, ...happening }: Happening): Promise<void> {
  await tx.db
    .insertInto('audit')
    .values({
      ...happening,
      user_id: author?.id,
      impersonator_id: author?.impersonatorId,
      details: toJson(author && 'tokenName' in author ? { ...details, token: author.tokenName } : details),
      created_at: timestamp(tx),
    })
    .execute();
  for (const { on } of tx.areas) await on?.[happening.action]?.(tx, author, { ...happening, details });
}
