import type { ReactElement } from 'react';
import type { QuoteRow } from '../../../shared/api/quotes/quote.ts';
import { StatusBadge } from '../kit/StatusBadge.tsx';
import { texts } from './texts.ts';

export function QuoteStatus({ quote }: { quote: QuoteRow }): ReactElement {
  return <StatusBadge status={quote.expired ? texts.expired : quote.status} />;
}
