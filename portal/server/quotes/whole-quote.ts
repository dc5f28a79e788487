import { toItem } from '../../../shared/api/orders/item.ts';
import type { Quote, WholeQuote } from '../../../shared/api/quotes/quote.ts';
import type { Services } from '../core/services.ts';
import { keptSignatures } from './kept-signatures.ts';

export async function wholeQuote(services: Services, quote: Quote): Promise<WholeQuote> {
  const { customer_signature, advisor_signature } = await keptSignatures(services, quote);
  return {
    ...quote,
    order_items: quote.order_items.map((line) => toItem(line, 'consumer_cents')),
    signature_customer: customer_signature || null,
    signature_advisor: advisor_signature || null,
  };
}
