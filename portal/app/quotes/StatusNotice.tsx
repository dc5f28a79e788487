import type { ReactElement } from 'react';
import { refreshQuote } from '../../../shared/api/quotes/quotes.ts';
import { formatDate } from '../../../shared/text/dates.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { api } from '../core/api.ts';
import { mailTexts } from '../customers/texts.ts';
import { dated } from '../kit/dated.tsx';
import { toast } from '../kit/toast.tsx';
import { useAction } from '../kit/useAction.ts';
import { texts } from './texts.ts';
import type { Editor } from './useEditor.ts';

const day = (moment: string | null): string => (moment ? formatDate(moment) : '');

/** Where the quote stands, and the one thing to do about that. */
export function StatusNotice({ editor }: { editor: Editor }): ReactElement | null {
  const { quote, locked } = editor;
  const refresh = useAction(async () => {
    await editor.write((basis) => api(refreshQuote, basis));
    toast.success(texts.updated);
  });
  const button = (label: string, onClick: () => unknown): ReactElement => (
    <Button small busy={refresh.busy} onClick={() => onClick()}>
      {label}
    </Button>
  );

  if (quote.status === 'Akkoord')
    return <Notice tone="success">{dated(texts.acceptedOn(day(quote.decided_at)))}</Notice>;
  if (quote.status === 'Afgewezen') {
    return (
      <Notice tone="warning">
        {dated(texts.rejectedOn(day(quote.decided_at)))}{' '}
        {quote.rejection_reason && texts.reasonWas(quote.rejection_reason)}
      </Notice>
    );
  }
  if (quote.expired) {
    return (
      <Notice tone="warning" action={button(texts.renew, refresh.run)}>
        {dated(texts.expiredOn(day(quote.valid_until)))}
      </Notice>
    );
  }
  if (quote.status === 'Verstuurd') {
    const standing = quote.undelivered
      ? mailTexts.notReceived
      : texts.sentOn(day(quote.sent_at), day(quote.valid_until));
    return (
      <Notice tone={locked ? 'info' : 'warning'} action={locked && button(texts.edit, editor.unlock)}>
        {dated(locked ? standing : texts.editWarning)}
      </Notice>
    );
  }
  if (quote.order_items.some(({ notice, makeable }) => notice && makeable)) {
    return (
      <Notice tone="warning" action={button(texts.acceptPrices, refresh.run)}>
        {texts.repriced}
      </Notice>
    );
  }
  return quote.revision > 1 ? <Notice>{texts.revision(quote.revision)}</Notice> : null;
}
