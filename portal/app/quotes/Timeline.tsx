import { type ReactElement, useEffect, useRef } from 'react';
import { fileUrl } from '../../../shared/api/files.ts';
import type { Quote } from '../../../shared/api/quotes/quote.ts';
import { getTimeline } from '../../../shared/api/quotes/quotes.ts';
import { formatDateTime } from '../../../shared/text/dates.ts';
import { Card } from '../kit/Card.tsx';
import { dated } from '../kit/dated.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { useQuery } from '../kit/useQuery.ts';
import { texts } from './texts.ts';

export function Timeline({ quote }: { quote: Quote }): ReactElement {
  const query = useQuery(getTimeline, { id: quote.id });
  const { reload } = query;
  // A concept's autosaves add nothing to it.
  const state = quote.status === 'Concept' ? `${quote.revision} ${quote.follow_up_date}` : quote;
  const shown = useRef(state);
  useEffect(() => {
    if (shown.current !== state) reload();
    shown.current = state;
  }, [state, reload]);
  return (
    <Card title={texts.timeline}>
      <Loaded query={query} lines={2} inline>
        {(entries) => (
          <ol className="plain-list quote-timeline">
            {entries.map(({ id, text, author, pdf_path, created_at }) => (
              <li key={id}>
                {dated(text)}{' '}
                {pdf_path && (
                  <a href={fileUrl(pdf_path)} target="_blank" rel="noreferrer">
                    {texts.timelinePdf}
                  </a>
                )}
                <span className="muted small">{[formatDateTime(created_at), author].filter(Boolean).join(' · ')}</span>
              </li>
            ))}
          </ol>
        )}
      </Loaded>
    </Card>
  );
}
