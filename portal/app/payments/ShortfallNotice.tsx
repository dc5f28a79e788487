import type { ReactElement, ReactNode } from 'react';
import type { Shortfall } from '../../../shared/api/closing/closing.ts';
import type { Ledger } from '../../../shared/api/payments/payments.ts';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { texts as common, priceTexts as texts } from './texts.ts';

const MAX_ITEMS = 5;

export function ShortfallNotice({ shortfall, children }: { shortfall: Shortfall; children?: ReactNode }): ReactElement {
  const { cancelled, items, cents } = shortfall;
  const shown = items.length > MAX_ITEMS ? [...items.slice(0, MAX_ITEMS), texts.more(items.length - MAX_ITEMS)] : items;
  return (
    <Notice tone="warning">
      <div className="payment-shortfall">
        <p>{cancelled ? texts.cancelled : texts.short}</p>
        {shown.length > 0 && <p className="pre-line small">{shown.join('\n')}</p>}
        {!cancelled && cents > 0 && <p>{texts.worth(cents)}</p>}
        {children}
      </div>
    </Notice>
  );
}

/** For wherever money is about to be asked. */
export function UndeliveredWarning({ ledger: { shortfall, order_cancelled } }: { ledger: Ledger }): ReactNode {
  if (order_cancelled) return <Notice tone="warning">{common.orderCancelled}</Notice>;
  return (
    shortfall && (
      <ShortfallNotice shortfall={shortfall}>
        <p>{texts.stillIncluded}</p>
      </ShortfallNotice>
    )
  );
}
