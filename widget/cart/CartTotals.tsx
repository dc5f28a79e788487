import type { ReactElement } from 'react';
import type { CartStore } from '../../shared/stores/cart.ts';
import { useHost } from '../host.ts';
import { Money } from '../ui/Money.tsx';

export function CartTotals({ cart }: { cart: CartStore }): ReactElement {
  const { texts } = useHost();
  const totals = cart.totals();
  const pieces = new Map<string, number>();
  for (const { title, quantity } of cart.$state.get().lines) pieces.set(title, (pieces.get(title) ?? 0) + quantity);
  const row = (label: string, cents: number): ReactElement => (
    <div>
      <dt>{label}</dt>
      <dd>
        <Money cents={cents} />
      </dd>
    </div>
  );
  return (
    <div className="totals" part="totals">
      <p className="muted small">{[...pieces].map(([title, count]) => `${count}× ${title}`).join(', ')}</p>
      {totals && (
        <dl className="pairs" aria-live="polite">
          {row(texts.subtotal, totals.subtotal_cents)}
          {row(texts.vat, totals.vat_cents)}
          {row(`${texts.total} ${texts.withVat}`, totals.total_cents)}
        </dl>
      )}
    </div>
  );
}
