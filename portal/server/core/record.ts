import type { Insertable } from 'kysely';
import type { AuditAction } from '../../../shared/audit/actions.ts';
import type { Actor } from './actor.ts';
import { insertAll } from './db/insert-all.ts';
import type { Tables } from './db/schema.ts';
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

function rowOf(tx: Services, author: Author, { details = {}, ...happening }: Happening): Insertable<Tables['audit']> {
  return {
    user_id: author?.id,
    impersonator_id: author?.impersonatorId,
    details: toJson(author && 'tokenName' in author ? { ...details, token: author.tokenName } : details),
    created_at: timestamp(tx),
    ...happening,
  };
}

async function react(tx: Services, author: Author, { details = {}, ...happening }: Happening): Promise<void> {
  for (const { on } of tx.areas) {
    const reaction = on?.[happening.action];
    if (reaction) await reaction(tx, author, { ...happening, details });
  }
}

/** Writes the audit row of a state change, and runs what other areas do `on` it, in that change's transaction. */
export async function record(tx: Services, author: Author, happening: Happening): Promise<void> {
  await tx.db
    .insertInto('audit')
    .values(rowOf(tx, author, happening))
    .execute();
  await react(tx, author, happening);
}

export async function recordAll(tx: Services, author: Author, happenings: Happening[]): Promise<void> {
  await insertAll(
    tx.db,
    'audit',
    happenings.map((happening) => rowOf(tx, author, happening)),
  );
  for (const happening of happenings) await react(tx, author, happening);
}
