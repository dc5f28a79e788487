import { once } from '../../core/http/once.ts';

const FRESH = new Error('This key has had no answer.');

/**
 * `once`, for work too slow for a transaction, whose revisions already keep it from happening twice. A retry after a
 * lost answer then gets that answer, and not a conflict that invites doing it anew.
 */
export async function replayed<T>(request: Parameters<typeof once>[0], work: () => Promise<T>): Promise<T> {
  if (!request.http.req.header('idempotency-key')) return work();
  try {
    return await once<T>(request, () => Promise.reject(FRESH));
  } catch (error) {
    if (error !== FRESH) throw error;
  }
  const answer = await work();
  return once(request, async () => answer);
}
