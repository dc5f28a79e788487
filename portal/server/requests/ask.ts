import { withoutPrices } from '../../../shared/api/line.ts';
import { same } from '../../../shared/api/values.ts';
import { searchText } from '../core/db/list.ts';
import { fromJson, toJson } from '../core/db/values.ts';
import { conflict } from '../core/http/errors.ts';
import { throttle } from '../core/http/throttle.ts';
import type { Author } from '../core/record.ts';
import { HOUR, type Services, timestamp } from '../core/services.ts';
import type { Bill } from '../lines/charges.ts';
import { companyPricing } from '../lines/pricing.ts';
import { openItems, stillHolds } from './items.ts';
import { mailDesk } from './mails.ts';
import { isPending, moveRequest, recordRequest, requestsOf, type Subject } from './stored-requests.ts';
import { texts } from './texts.ts';

/** Per order or quote. */
const ASK_RATE = { limit: 20, windowMs: HOUR };

export interface Asking extends Subject {
  company_id: number;
  user_id: number | null;
  number: string;
  delivered: boolean;
}

/**
 * Asks the sales desk for all that has no price, in place of what was pending. Call it under the lock of the order or
 * quote, as everything in this file.
 */
export async function askDesk(tx: Services, author: Author, asking: Asking, bill: Bill): Promise<void> {
  const { kind, id, company_id, user_id, number, delivered } = asking;
  const items = openItems(await companyPricing(tx, company_id), bill, delivered);
  if (items.length === 0) throw conflict(texts.nothingToAsk);
  const keysOf = (list: typeof items): string[] => list.map(({ key }) => key);
  const pending = (await requestsOf(tx, asking)).find(isPending);
  if (pending && pending.status !== 'refused' && same(keysOf(fromJson(pending.items)), keysOf(items))) return;
  await throttle(tx, `price request ${kind} ${id}`, ASK_RATE);
  if (pending) await moveRequest(tx, author, pending, { status: 'void' });

  const ids = new Set(items.flatMap(({ line_ids }) => line_ids));
  const lines = bill.lines
    .filter((line) => ids.has(line.id))
    .map((line) => ({ ...withoutPrices(line), reference: '', remark: '', notice: null }));
  const summary = texts.summary(items);
  const request = await tx.db
    .insertInto('price_requests')
    .values({
      ...{ company_id, user_id, number, summary, [`${kind}_id`]: id },
      status: 'asked',
      items: toJson(items),
      lines: toJson(lines),
      search: searchText(number, summary),
      created_at: timestamp(tx),
    })
    .returningAll()
    .executeTakeFirstOrThrow();
  await recordRequest(tx, author, request);
  await mailDesk(tx, request);
}

/** Takes a pending request off the desk's list: after a change unless it holds for the new `bill`, or else for good. */
export async function dropRequest(tx: Services, author: Author, subject: Subject, bill?: Bill): Promise<void> {
  const pending = (await requestsOf(tx, subject)).find(isPending);
  if (pending && !(bill && stillHolds(pending, bill))) await moveRequest(tx, author, pending, { status: 'void' });
}
