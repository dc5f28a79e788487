import type { Context } from 'hono';
import type { Endpoint } from '../../../../shared/api/endpoint.ts';
import { dayOf } from '../../../../shared/text/dates.ts';
import type { Bearer } from '../../core/actor.ts';
import { fromJson } from '../../core/db/values.ts';
import { forbidden, HttpError } from '../../core/http/errors.ts';
import { requestHeader } from '../../core/http/headers.ts';
import { type Rate, throttle } from '../../core/http/throttle.ts';
import { sha256 } from '../../core/secrets.ts';
import { MINUTE, type Services, timestamp } from '../../core/services.ts';
import { texts } from '../texts.ts';

export const TOKEN_RATE: Rate = { limit: 600, windowMs: MINUTE };

const refused = (message: string): HttpError => new HttpError(401, message, {}, { 'WWW-Authenticate': 'Bearer' });

export async function admitBearer(services: Services, http: Context, { scope }: Endpoint): Promise<Bearer> {
  const secret = /^bearer +(\S+)$/i.exec(requestHeader(http, 'authorization') ?? '')?.[1] ?? '';
  const token = await services.db
    .selectFrom('api_tokens')
    .leftJoin('companies', 'companies.id', 'api_tokens.company_id')
    .select([
      'api_tokens.id',
      'api_tokens.name',
      'valid_until',
      'company_id',
      'scopes',
      'last_used_at',
      'active',
      'leads_enabled',
    ])
    .where('hash', '=', sha256(secret))
    .executeTakeFirst();
  if (!token || token.active === 0) throw refused(texts.badToken);
  if (token.valid_until && token.valid_until < dayOf(services.now())) throw refused(texts.expiredToken);
  await throttle(services, `token ${token.id}`, TOKEN_RATE);
  if ((token.last_used_at ?? '') < timestamp(services, -MINUTE)) {
    const last_used_at = timestamp(services);
    await services.db.updateTable('api_tokens').set({ last_used_at }).where('id', '=', token.id).execute();
  }
  if (!scope || !fromJson(token.scopes).includes(scope)) throw forbidden(texts.lacksScope(scope));
  if (scope === 'leads:read' && !token.leads_enabled) throw forbidden();
  return { id: token.id, name: token.name, owner: token.company_id };
}

/** For a scope that only a dealer can give. */
export function dealerOf({ owner }: Bearer): number {
  if (owner === null) throw forbidden();
  return owner;
}
