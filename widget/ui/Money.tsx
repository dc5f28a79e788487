import type { ReactElement } from 'react';
import { formatEuro } from '../../shared/pricing/money.ts';

/** An amount in tabular figures with smaller decimals; a dash when there is none. */
export function Money({ cents }: { cents: number | null | undefined }): ReactElement {
  if (cents == null) return <span className="money">–</span>;
  const text = formatEuro(cents);
  return (
    <span className="money" translate="no">
      {text.slice(0, -2)}
      <small>{text.slice(-2)}</small>
    </span>
  );
}
