import type { Updateable } from 'kysely';
import type { InputOf } from '../../../shared/api/endpoint.ts';
import type { DeskRequest, offerPrice, RequestItem, refusePrice } from '../../../shared/api/requests/requests.ts';
import { asListed, purchaseCents } from '../../../shared/pricing/selling.ts';
import { fromJson, toJson } from '../core/db/values.ts';
import { conflict, invalid } from '../core/http/errors.ts';
import type { Author } from '../core/record.ts';
import { type Services, timestamp } from '../core/services.ts';
import { findRequest, readRequest } from './desk.ts';
import { tellDealer } from './mails.ts';
import { isPending, moveRequest } from './stored-requests.ts';
import type { PriceRequestTable, StoredRequest } from './tables.ts';
import { texts } from './texts.ts';

async function answerable(tx: Services, { id, version }: { id: number; version: number }): Promise<StoredRequest> {
  const request = await findRequest(tx, id);
  if (!isPending(request)) throw conflict(texts.closed(request.status));
  if (request.version !== version) throw conflict(texts.answeredByColleague);
  return request;
}

async function answer(
  tx: Services,
  author: Author,
  request: StoredRequest,
  changes: Updateable<PriceRequestTable> & { status: 'offered' | 'refused' },
): Promise<DeskRequest> {
  const answered = { ...changes, version: request.version + 1, answered_at: timestamp(tx) };
  await tellDealer(tx, await moveRequest(tx, author, request, answered));
  return readRequest(tx, request.id);
}

/** The dealer's price is fixed now, at the discount of this moment. Call it in a transaction. */
export async function giveOffer(tx: Services, author: Author, input: InputOf<typeof offerPrice>): Promise<DeskRequest> {
  const request = await answerable(tx, input);
  const given = new Map(input.prices.map((price) => [price.key, price]));
  const items = (await readRequest(tx, request.id)).items.map(
    ({ discount_basis_points, ...item }, place): RequestItem => {
      const { list_cents, net = false } = given.get(item.key) ?? {};
      if (list_cents === undefined) throw invalid(`prices.${place}`, texts.priceNeeded(item.label));
      const purchase_cents = purchaseCents(asListed(list_cents, net), discount_basis_points);
      // The desk may waive a charge; a product is never free.
      if (item.kind === 'line' && purchase_cents <= 0) throw invalid(`prices.${place}`, texts.notFree);
      return { ...item, list_cents, net, purchase_cents };
    },
  );
  const { lead_days, note = '' } = input;
  return answer(tx, author, request, { status: 'offered', items: toJson(items), lead_days, note });
}

/** Also takes back a price that has not been accepted. Call it in a transaction. */
export async function refuseOffer(
  tx: Services,
  author: Author,
  input: InputOf<typeof refusePrice>,
): Promise<DeskRequest> {
  const request = await answerable(tx, input);
  const items = fromJson(request.items).map(
    (item): RequestItem => ({ ...item, list_cents: null, purchase_cents: null }),
  );
  return answer(tx, author, request, { status: 'refused', items: toJson(items), lead_days: null, note: input.note });
}
