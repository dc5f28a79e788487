import { ExternalLink } from 'lucide';
import { type ReactElement, useEffect } from 'react';
import type { Quote } from '../../../shared/api/quotes/quote.ts';
import { previewQuote } from '../../../shared/api/quotes/quotes.ts';
import { messageOf } from '../../../shared/stores/toasts.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { Card } from '../kit/Card.tsx';
import { LinesTable } from '../kit/LinesTable.tsx';
import { LinkButton } from '../kit/LinkButton.tsx';
import { useQuery } from '../kit/useQuery.ts';
import { QuoteAmounts } from './PriceOverview.tsx';
import { sendTexts as texts } from './texts.ts';

interface PdfPreviewProps {
  quote: Quote;
  /** Gets the fingerprint of what is shown, once it is there. */
  onShown?(fingerprint: string): void;
}

/** A tablet's browser shows a PDF only in a tab of its own, so there the lines and amounts stand in for it. */
const showsInPlace = (): boolean => navigator.pdfViewerEnabled && !matchMedia('(pointer: coarse)').matches;

export function PdfPreview({ quote, onShown }: PdfPreviewProps): ReactElement {
  const { data, error, reload } = useQuery(previewQuote, { type: 'quotation', orderId: quote.id });
  useEffect(() => {
    if (data) onShown?.(data.fingerprint);
  }, [data, onShown]);

  const open = data && (
    <LinkButton small icon={ExternalLink} href={data.public_path} target="_blank">
      {texts.open}
    </LinkButton>
  );
  const retry = (
    <Button small onClick={reload}>
      {texts.retry}
    </Button>
  );
  return (
    <div className="stack quote-preview">
      {error !== undefined ? (
        <Notice tone="danger" action={retry}>
          {texts.failed} {messageOf(error)}
        </Notice>
      ) : (
        <Notice tone={data ? 'success' : 'info'} action={open || <span className="spinner" />}>
          {data ? texts.ready : texts.loading}
        </Notice>
      )}
      {showsInPlace() ? (
        <div className="quote-sheet">
          {data && <iframe title={texts.preview} src={`${data.public_path}#navpanes=0&view=FitH`} />}
        </div>
      ) : (
        <>
          <Card flush>
            <LinesTable lines={quote.order_items} cents={(line) => line.consumer_cents} />
          </Card>
          <QuoteAmounts draft={quote} />
        </>
      )}
    </div>
  );
}
