import { newId } from '../../../shared/api/client.ts';
import { LineChange } from '../../../shared/api/line.ts';
import { type Item, toItem } from '../../../shared/api/orders/item.ts';
import type { Quote } from '../../../shared/api/quotes/quote.ts';
import * as api from '../../../shared/api/quotes/quote-lines.ts';
import type { CompanyActor } from '../core/actor.ts';
import { found } from '../core/http/errors.ts';
import { parse } from '../core/http/input.ts';
import { type Route, route } from '../core/http/route.ts';
import type { Services } from '../core/services.ts';
import { addLines, changeLines, removeLines } from '../quotes/change-lines.ts';
import { readQuote } from '../quotes/read-quote.ts';
import { texts } from '../quotes/texts.ts';
import { draftFrom, embedded } from './embedded-line.ts';

async function quoteOfLine(services: Services, actor: CompanyActor, lineId: string): Promise<{ id: number }> {
  const query = services.db.selectFrom('quote_lines').select('quote_id as id');
  return found(
    await query.where('company_id', '=', actor.company.id).where('id', '=', lineId).executeTakeFirst(),
    texts.lineGone,
  );
}

function itemOf(quote: Quote, lineId: string): Item & { order_id: number } {
  const line = quote.order_items.find(({ id }) => id === lineId);
  return { ...toItem(found(line, texts.lineGone), 'consumer_cents'), order_id: quote.id };
}

async function readItem(services: Services, actor: CompanyActor, lineId: string): Promise<Item & { order_id: number }> {
  const { id } = await quoteOfLine(services, actor, lineId);
  return itemOf(await readQuote(services, { companyId: actor.company.id, id }), lineId);
}

async function changeItem(services: Services, actor: CompanyActor, change: LineChange): Promise<Quote> {
  return changeLines(services, actor, await quoteOfLine(services, actor, change.id), [change]);
}

export const quoteLineRoutes: Route[] = [
  route(api.saveQuoteItem, async ({ services, actor, input }) => {
    const id = input.order_line_id ?? newId();
    const draft = await draftFrom(
      services,
      id,
      input.product_type,
      embedded('localStorageData', input.localStorageData),
    );
    await (input.order_line_id ? changeLines : addLines)(services, actor, { id: input.order_id }, [draft]);
    return { quoteId: input.order_id, id };
  }),
  route(api.getQuoteItem, ({ services, actor, input }) => readItem(services, actor, input.id)),
  route(api.changeQuoteItem, async ({ services, actor, input }) =>
    itemOf(await changeItem(services, actor, input), input.id),
  ),
  route(api.updateOrderLine, async ({ services, actor, input }) => {
    const change = parse(LineChange, embedded('product', input.product));
    if (input.action === 'update') {
      await changeItem(services, actor, change);
      return { duplicated: false, id: change.id };
    }
    const { order_id, ...line } = await readItem(services, actor, change.id);
    const id = newId();
    await addLines(services, actor, { id: order_id }, [{ ...line, id }]);
    return { duplicated: true, id };
  }),
  route(api.deleteOrderLine, async ({ services, actor, input }) =>
    removeLines(services, actor, await quoteOfLine(services, actor, input.id), [input.id]),
  ),
];
