import { useStore } from '@nanostores/react';
import type { ReactElement } from 'react';
import { Button } from '../../../widget/ui/Button.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { LinkButton } from '../kit/LinkButton.tsx';
import { $route, navigate } from '../shell/router.ts';
import { $currentQuote, leaveQuoteMode } from './quote-mode.ts';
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
    <div className="row">
      <LinkButton small href={`/offerte/${quote.id}`}>
        {texts.toQuote}
      </LinkButton>
      <Button small variant="ghost" onClick={leave}>
        {texts.leave}
      </Button>
    </div>
  );
  return (
    <Notice action={actions}>
      <strong>{texts.inQuote}</strong> {texts.goesTo(quote.number)}
    </Notice>
  );
}
