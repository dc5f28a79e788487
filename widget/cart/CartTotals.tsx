import type { ReactElement, ReactNode } from 'react';
import type { CartStore } from '../../shared/stores/cart.ts';
import { Money } from '../ui/Money.tsx';
import { useCartHost } from './use-cart-host.ts';

function useRow(): (label: ReactNode, cents: number | null, key?: number) => ReactElement {
  const { texts } = useCartHost();
  return (label, cents, key) => (
    <div key={key}>
      <dt>{label}</dt>
      <dd>{cents === null ? texts.onRequest : <Money cents={cents} />}</dd>
    </div>
  );
}

export function CartCharges({ cart }: { cart: CartStore }): ReactNode {
  const { charges } = cart.$state.get();
  const row = useRow();
  return (
    !!charges?.length && (
      <dl className="pairs charges" part="charges">
        {charges.map((charge, at) =>
          row(
            <>
              {charge.label} <small>{charge.reason}</small>
            </>,
            cart.unitCents(charge),
            at,
          ),
        )}
      </dl>
    )
  );
}

export function CartTotals({ cart }: { cart: CartStore }): ReactElement {
  const { texts } = useCartHost();
  const { lines, charges } = cart.$state.get();
  const totals = cart.totals();
  const row = useRow();
  const pieces = new Map<string, number>();
  for (const { title, quantity } of lines) pieces.set(title, (pieces.get(title) ?? 0) + quantity);
  return (
    <div className="totals" part="totals">
      <p className="muted small">{[...pieces].map(([title, count]) => `${count}× ${title}`).join(', ')}</p>
      {charges && lines.every(({ makeable }) => makeable) && (
        <dl className="pairs" aria-live="polite">
          {totals && row(texts.subtotal, totals.subtotal_cents)}
          {/* A page's own text names 21% too. */}
          {totals?.vat_rates.map(({ percent, vat_cents }, at) =>
            row(texts.vat.replace('21', `${percent}`), vat_cents, at),
          )}
          {row(`${texts.total} ${texts.withVat}`, totals?.total_cents ?? null)}
        </dl>
      )}
    </div>
  );
}
