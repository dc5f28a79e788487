import { useStore } from '@nanostores/react';
import { X } from 'lucide';
import type { ReactElement } from 'react';
import { Button } from '../../../widget/ui/Button.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { $currentQuote, leaveQuoteMode } from '../cart/quote-mode.ts';
import { $route, navigate } from '../core/router.ts';
import { LinkButton } from '../kit/LinkButton.tsx';
import './banner.css';
import { startTexts as texts } from './start-texts.ts';

export default function QuoteBanner(): ReactElement | null {
  const quote = useStore($currentQuote);
  if (!quote) return null;
  function leave(): void {
    // The line that is being edited is the quote's, and the cart does not have it.
    if ($route.get().query.has('regel')) navigate('/');
    leaveQuoteMode();
  }
  const actions = (
    <div className="row quote-banner-actions">
      <LinkButton small href={`/offerte/${quote.id}`}>
        {texts.toQuote}
      </LinkButton>
      <Button small variant="ghost" icon={X} onClick={leave}>
        <span className="top-label">{texts.leave}</span>
      </Button>
    </div>
  );
  return (
    <Notice action={actions}>
      <strong>{texts.inQuote}</strong> <span className="top-label">{texts.goesTo(quote.number)}</span>
    </Notice>
  );
}
