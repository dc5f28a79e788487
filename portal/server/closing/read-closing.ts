import type { Selectable } from 'kysely';
import { conflict, found } from '../core/http/errors.ts';
import type { Services } from '../core/services.ts';
import { type QuoteKey, type QuoteRecord, selectQuotes } from '../quotes/stored-quote.ts';
import type { ClosingTable } from './tables.ts';
import { texts } from './texts.ts';

/** Another company's quote is a 404, and one that is not accepted a 409. */
export async function loadClosing(
  services: Services,
  { companyId, id }: QuoteKey,
): Promise<Selectable<ClosingTable> & { quote: QuoteRecord }> {
  const quote = found(await selectQuotes(services, companyId).where('quotes.id', '=', id).executeTakeFirst());
  const closing = await services.db.selectFrom('closings').selectAll().where('quote_id', '=', id).executeTakeFirst();
  if (!closing) throw conflict(texts.notAccepted);
  return { ...closing, quote };
}
