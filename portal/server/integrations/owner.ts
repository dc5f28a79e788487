import { type RawBuilder, sql } from 'kysely';
import { MAX_CONNECTIONS } from '../../../shared/api/integrations/integrations.ts';
import { lock } from '../core/db/transaction.ts';
import { conflict } from '../core/http/errors.ts';
import type { Services } from '../core/services.ts';
import { texts } from './texts.ts';

/** A dealer's company id, or null for the manufacturer. */
export type Owner = number | null;

export function ownedBy(owner: Owner): RawBuilder<boolean> {
  return owner === null ? sql`company_id is null` : sql`company_id = ${owner}`;
}

export async function requireRoom(tx: Services, table: 'api_tokens' | 'webhooks', owner: Owner): Promise<void> {
  await lock(tx, `${table} ${owner}`);
  const rows = await tx.db.selectFrom(table).select('id').where(ownedBy(owner)).execute();
  if (rows.length >= MAX_CONNECTIONS) throw conflict(texts.full);
}
