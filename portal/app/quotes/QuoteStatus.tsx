import type { ReactElement } from 'react';
import type { QuoteRow } from '../../../shared/api/quotes/quote.ts';
import { mailTexts } from '../customers/texts.ts';
import { StatusBadge } from '../kit/StatusBadge.tsx';
import { texts } from './texts.ts';

export function QuoteStatus({ quote }: { quote: QuoteRow }): ReactElement {
  const undelivered = quote.status === 'Verstuurd' && quote.undelivered;
  return <StatusBadge status={quote.expired ? texts.expired : undelivered ? mailTexts.badge : quote.status} />;
}
