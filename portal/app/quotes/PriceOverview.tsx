import { Eye, EyeOff } from 'lucide';
import { type ReactElement, useState } from 'react';
import { consumerCharges } from '../../../shared/api/charge.ts';
import { priceFollows } from '../../../shared/offline/marks.ts';
import { texts as problemTexts } from '../../../shared/quotes/texts.ts';
import { extrasOf, isUnpriced, marginOf, type Priced, quoteTotals } from '../../../shared/quotes/totals.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { Amounts, billRows, Totals } from '../kit/Totals.tsx';
import { priceTexts as texts } from './texts.ts';

function Margin({ draft }: { draft: Priced }): ReactElement {
  const known = marginOf(draft);
  const own = draft.charges.filter(({ dealer_only }) => dealer_only);
  const stripped = draft.order_items.some((line) => line.consumer_cents && line.purchase_cents === null);
  if (!known) return <p className="muted small">{stripped ? texts.marginAway : texts.noMargin}</p>;
  const { sales, purchase, margin, percent } = known;
  const rows = [
    { label: texts.sales, cents: sales },
    { label: texts.purchase, cents: purchase },
    ...own.map(({ label, reason, purchase_cents }) => ({
      label: texts.ofWhich(label),
      note: reason,
      cents: purchase_cents,
    })),
    { label: texts.margin(percent), cents: margin },
  ];
  return (
    <div className="quote-margin" data-loss={margin < 0}>
      <Amounts rows={rows} />
      <p className="muted small">{texts.marginNote}</p>
    </div>
  );
}

/** The amounts that the customer gets too. */
export function QuoteAmounts({ draft }: { draft: Priced }): ReactElement {
  if (isUnpriced(draft)) return <Notice tone="warning">{problemTexts.zeroPrice}</Notice>;
  if (priceFollows(draft)) return <Notice>{texts.follows}</Notice>;
  const count = draft.order_items.reduce((sum, { quantity }) => sum + quantity, 0);
  const lines = [
    ...billRows(
      texts.products(count),
      { lines: draft.order_items, charges: consumerCharges(draft.charges) },
      'consumer_cents',
    ),
    ...extrasOf(draft).map(({ title, including_cents, percent }) => ({
      label: title,
      cents: including_cents,
      consumer_vat_percent: percent,
    })),
  ];
  return <Totals lines={lines} totals={quoteTotals(draft)} />;
}

/** The customer is looking on, so the margin is not on the page until it is asked for. */
export function PriceOverview({ draft }: { draft: Priced }): ReactElement {
  const [margin, setMargin] = useState(false);
  if (isUnpriced(draft) || priceFollows(draft)) return <QuoteAmounts draft={draft} />;
  return (
    <div className="stack">
      <QuoteAmounts draft={draft} />
      {margin && <Margin draft={draft} />}
      <div>
        <Button variant="ghost" small icon={margin ? EyeOff : Eye} onClick={() => setMargin(!margin)}>
          {margin ? texts.hideMargin : texts.showMargin}
        </Button>
      </div>
    </div>
  );
}
