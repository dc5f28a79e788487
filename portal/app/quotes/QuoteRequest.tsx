import type { ReactElement } from 'react';
import { askQuotePrice, decideQuotePrice } from '../../../shared/api/quotes/quotes.ts';
import { hasOpenPrice } from '../../../shared/pricing/on-request.ts';
import { isFrozen } from '../../../shared/quotes/lifecycle.ts';
import { api } from '../core/api.ts';
import { RequestCard } from '../requests/RequestCard.tsx';
import type { Editor } from './useEditor.ts';

export function QuoteRequest({ editor: { quote, write, reload } }: { editor: Editor }): ReactElement | null {
  const { order_items: lines, charges } = quote;
  if (isFrozen(quote) || !hasOpenPrice({ lines, charges })) return null;
  return (
    <RequestCard
      request={quote.price_request}
      lines={lines}
      basis="consumer_cents"
      ask={() => write(({ id }) => api(askQuotePrice, { id }))}
      decide={(decision) => write(({ id }) => api(decideQuotePrice, { ...decision, id }))}
      reload={() => reload().catch(() => {})}
    />
  );
}
