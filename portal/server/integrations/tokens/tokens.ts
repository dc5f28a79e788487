import type { Token } from '../../../../shared/api/integrations/integrations.ts';
import { dayOf } from '../../../../shared/text/dates.ts';
import { inTransaction } from '../../core/db/transaction.ts';
import { fromJson, toJson } from '../../core/db/values.ts';
import { found, invalid } from '../../core/http/errors.ts';
import { type Author, record } from '../../core/record.ts';
import { newToken, sha256 } from '../../core/secrets.ts';
import { type Services, timestamp } from '../../core/services.ts';
import { type Owner, ownedBy, requireRoom } from '../owner.ts';
import { texts } from '../texts.ts';

export async function listTokens({ db }: Services, owner: Owner): Promise<Token[]> {
  const rows = await db
    .selectFrom('api_tokens')
    .select(['id', 'name', 'ending', 'scopes', 'created_at', 'last_used_at', 'valid_until'])
    .where(ownedBy(owner))
    .orderBy('id')
    .execute();
  return rows.map((row) => ({ ...row, scopes: fromJson(row.scopes) }));
}

function newSecret(): { secret: string; hash: string; ending: string } {
  const secret = `lamel_${newToken()}`;
  return { secret, hash: sha256(secret), ending: secret.slice(-4) };
}

export async function replaceSecret({ db }: Services, owner: Owner, id: number): Promise<string> {
  const { secret, ...columns } = newSecret();
  const update = db.updateTable('api_tokens').set(columns).where('id', '=', id).where(ownedBy(owner));
  found(await update.returning('id').executeTakeFirst());
  return secret;
}

export function createToken(
  services: Services,
  author: Author,
  company_id: Owner,
  { name, scopes: given, valid_until }: Pick<Token, 'name' | 'scopes'> & { valid_until?: string | null },
): Promise<{ id: number; secret: string }> {
  const scopes = [...new Set(given)];
  if (scopes.length === 0) throw invalid('scopes', texts.noScopes);
  if (valid_until && valid_until < dayOf(services.now())) throw invalid('valid_until', texts.pastDay);
  const { secret, ...columns } = newSecret();
  const stored = { company_id, name, ...columns, scopes: toJson(scopes) };
  return inTransaction(services, async (tx) => {
    await requireRoom(tx, 'api_tokens', company_id);
    const { id } = await tx.db
      .insertInto('api_tokens')
      .values({ ...stored, valid_until, created_at: timestamp(tx) })
      .returning('id')
      .executeTakeFirstOrThrow();
    await record(tx, author, { action: 'token.created', subject_id: id, company_id, details: { name, scopes } });
    return { id, secret };
  });
}

export function revokeToken(services: Services, author: Author, company_id: Owner, id: number): Promise<void> {
  return inTransaction(services, async (tx) => {
    const removal = tx.db.deleteFrom('api_tokens').where('id', '=', id).where(ownedBy(company_id));
    const details = found(await removal.returning('name').executeTakeFirst());
    await record(tx, author, { action: 'token.revoked', subject_id: id, company_id, details });
  });
}
