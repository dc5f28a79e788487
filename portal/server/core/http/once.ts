import type { Context } from 'hono';
import type { Endpoint } from '../../../../shared/api/endpoint.ts';
import { inTransaction } from '../db/transaction.ts';
import { fromJson, toJson } from '../db/values.ts';
import { sha256 } from '../secrets.ts';
import { type Services, timestamp } from '../services.ts';
import { invalid } from './errors.ts';

interface Request {
  endpoint: Endpoint;
  input: unknown;
  actor: { id: number } | null;
  services: Services;
  http: Context;
}

const idOf = (path: string, caller: unknown, key: string): string => sha256([path, caller, key].join('\n'));

/** What a user's call with this key was answered, whichever route it went to; null if none did its work. */
export async function earlierAnswer(
  services: Services,
  userId: number,
  key: string,
): Promise<{ answer: unknown } | null> {
  const endpoints = services.areas.flatMap(({ routes = [] }) => routes.map(({ endpoint }) => endpoint));
  const ids = endpoints.filter(({ idempotent }) => idempotent).map(({ path }) => idOf(path, userId, key));
  const row = await services.db
    .selectFrom('idempotency_keys')
    .select('answer')
    .where('id', 'in', ids)
    .executeTakeFirst();
  return row ? { answer: row.answer && fromJson(row.answer) } : null;
}

const idOfCall = ({ endpoint, actor, http }: Request, key: string): string =>
  idOf(endpoint.path, actor?.id ?? http.req.header('authorization'), key);

/** For a call that another service refuses after `once` has committed: a refusal is not stored. */
export async function forgetKey(request: Request, tx: Services): Promise<void> {
  const key = request.http.req.header('idempotency-key');
  if (key) await tx.db.deleteFrom('idempotency_keys').where('id', '=', idOfCall(request, key)).execute();
}

/**
 * Runs `work` in a transaction, once per `Idempotency-Key`. A success is stored in that transaction and
 * replayed; a refusal rolls back with the key, so the same key can try again.
 */
export function once<T>(request: Request, work: (tx: Services) => Promise<T>): Promise<T> {
  const { input, services, http } = request;
  const key = http.req.header('idempotency-key');
  if (!key) return inTransaction(services, work);
  const id = idOfCall(request, key);
  const request_hash = sha256(JSON.stringify(input));

  return inTransaction(services, async (tx) => {
    // On PostgreSQL this insert waits for a twin that is still running.
    const claimed = await tx.db
      .insertInto('idempotency_keys')
      .values({ id, request_hash, created_at: timestamp(tx) })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (claimed) {
      const answer = await work(tx);
      await tx.db
        .updateTable('idempotency_keys')
        .set({ answer: toJson(answer ?? null) })
        .where('id', '=', id)
        .execute();
      return answer;
    }
    const first = await tx.db.selectFrom('idempotency_keys').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
    if (first.request_hash !== request_hash) {
      throw invalid(
        'Idempotency-Key',
        'Dit verzoek is al verwerkt, met andere gegevens. Herlaad de pagina om het resultaat te zien.',
      );
    }
    return (first.answer && fromJson(first.answer)) as T;
  });
}
