import type { ReactElement } from 'react';
import { VAT_PERCENT } from '../../../shared/pricing/money.ts';
import type { Totals as Sums } from '../../../shared/pricing/totals.ts';
import { Money } from '../../../widget/ui/Money.tsx';
import { texts } from './texts.ts';

interface AmountRow {
  label: string;
  cents: number | null;
  /** Starts anew under a line, so that it is not read as one more of the rows above. */
  apart?: boolean;
}

interface TotalsProps {
  totals: Sums;
  /** Rows above the totals, such as products and assembly. */
  lines?: AmountRow[];
}

export function Totals({ totals, lines = [] }: TotalsProps): ReactElement {
  const rows = [
    ...lines,
    ...(totals.discount_cents > 0 ? [{ label: texts.discount, cents: -totals.discount_cents }] : []),
    { label: texts.subtotal, cents: totals.subtotal_cents, apart: true },
    { label: texts.vat(VAT_PERCENT), cents: totals.vat_cents },
    { label: texts.total, cents: totals.total_cents },
  ];
  return <Amounts rows={rows} />;
}

/** Labels with amounts; the last row is the outcome. */
export function Amounts({ rows }: { rows: AmountRow[] }): ReactElement {
  return (
    <dl className="totals">
      {rows.map(({ label, cents, apart }, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: labels can repeat, and rows hold no state
        <div key={place} data-apart={apart}>
          <dt>{label}</dt>
          <dd>
            <Money cents={cents} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
