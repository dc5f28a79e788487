import type { ReactElement } from 'react';
import type { ConsumerCharge } from '../../../shared/api/charge.ts';
import { type Basis, type Billed, billTotals, totalOn } from '../../../shared/pricing/bill.ts';
import type { Totals as Sums } from '../../../shared/pricing/totals.ts';
import { isMixed, vatLabel, vatRows } from '../../../shared/pricing/vat.ts';
import { Price } from './Price.tsx';
import { texts } from './texts.ts';

export interface AmountRow {
  label: string;
  note?: string;
  /** Null is on request. */
  cents: number | null;
  /** Named where the totals have several rates. */
  consumer_vat_percent?: number;
  /** Starts anew under a line, so that it is not read as one more of the rows above. */
  apart?: boolean;
}

interface TotalsProps {
  totals: Sums;
  /** Rows above the totals, such as products and assembly. */
  lines?: AmountRow[];
}

interface Itemised extends Billed {
  charges: (ConsumerCharge & Billed['charges'][number])[];
}

/** The products together, under `label`, and then each charge. */
export function billRows(label: string, { lines, charges }: Itemised, basis: Basis): AmountRow[] {
  return [
    { label, cents: totalOn(billTotals({ lines, charges: [] }, basis), basis) },
    ...charges.map((charge) => ({
      label: charge.label,
      note: charge.reason,
      cents: charge[basis] ?? null,
      consumer_vat_percent: charge.consumer_vat_percent,
    })),
  ];
}

function withRate(row: AmountRow): AmountRow {
  const { note, consumer_vat_percent: percent } = row;
  return percent === undefined ? row : { ...row, note: [note, vatLabel(percent)].filter(Boolean).join(' · ') };
}

export function Totals({ totals, lines = [] }: TotalsProps): ReactElement {
  if (totals.on_request) return <Amounts rows={[...lines, { label: texts.total, cents: null }]} />;
  const rows = [
    ...(isMixed(totals) ? lines.map(withRate) : lines),
    ...(totals.discount_cents > 0 ? [{ label: texts.discount, cents: -totals.discount_cents }] : []),
    { label: texts.subtotal, cents: totals.subtotal_cents, apart: true },
    ...vatRows(totals),
    { label: texts.total, cents: totals.total_cents },
  ];
  return <Amounts rows={rows} />;
}

/** Labels with amounts; the last row is the outcome. */
export function Amounts({ rows }: { rows: AmountRow[] }): ReactElement {
  return (
    <dl className="totals">
      {rows.map(({ label, note, cents, apart }, place) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: labels can repeat, and rows hold no state
        <div key={place} data-apart={apart}>
          <dt>
            {label}
            {note && <small> {note}</small>}
          </dt>
          <dd>
            <Price cents={cents} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
