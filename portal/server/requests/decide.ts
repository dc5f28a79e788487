import type { Decision } from '../../../shared/api/requests/requests.ts';
import { conflict, found } from '../core/http/errors.ts';
import type { Author } from '../core/record.ts';
import type { Services } from '../core/services.ts';
import type { Bill } from '../lines/charges.ts';
import { stillHolds } from './items.ts';
import { moveRequest, requestsOf, type Subject } from './stored-requests.ts';
import { texts } from './texts.ts';

/**
 * The dealer's yes or no to exactly the prices that they saw, for the `bill` as it stands. Call it under the lock of
 * the order or quote. False when it had been given already.
 */
export async function decideRequest(
  tx: Services,
  author: Author,
  subject: Subject,
  bill: Bill,
  { request_id, version, accept }: Decision,
): Promise<boolean> {
  const request = found((await requestsOf(tx, subject)).find(({ id }) => id === request_id));
  const status = accept ? 'accepted' : 'declined';
  if (request.version !== version) throw conflict(texts.otherAnswer);
  if (request.status === status) return false;
  if (request.status === 'asked') throw conflict(texts.noAnswerYet);
  if (request.status !== 'offered' || !stillHolds(request, bill)) throw conflict(texts.overtaken);
  await moveRequest(tx, author, request, { status });
  return true;
}
