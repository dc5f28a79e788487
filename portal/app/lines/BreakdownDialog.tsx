import type { ReactElement, ReactNode } from 'react';
import type { PriceBreakdown } from '../../../shared/api/lines/products.ts';
import { BASIS, scaleCents } from '../../../shared/pricing/money.ts';
import { Badge } from '../../../widget/ui/Badge.tsx';
import { Dialog } from '../../../widget/ui/Dialog.tsx';
import { Money } from '../../../widget/ui/Money.tsx';
import { texts } from './texts.ts';

interface BreakdownProps {
  breakdown: PriceBreakdown;
  purchaseCents: number;
  onClose(): void;
}

function Row({ cents, sum, children }: { cents: number; sum?: boolean; children: ReactNode }): ReactElement {
  return (
    <div className={sum ? 'product-sum' : undefined}>
      <dt>{children}</dt>
      <dd>
        <Money cents={cents} />
      </dd>
    </div>
  );
}

export function BreakdownDialog({ breakdown, purchaseCents, onClose }: BreakdownProps): ReactElement {
  const { lines, list_cents, vat_included, discount_basis_points: share } = breakdown;
  const discountable = lines.reduce((sum, { net, cents }) => sum + (net ? 0 : cents), 0);
  // The price is rounded once, so the last deduction is what remains: the column always adds up.
  const deducted = list_cents - purchaseCents;
  const discount = vat_included ? scaleCents(discountable, share, BASIS) : deducted;
  return (
    <Dialog title={texts.breakdown} onClose={onClose}>
      <div className="stack">
        <dl className="totals">
          {lines.map(({ label, cents, net }, place) => (
            // biome-ignore lint/suspicious/noArrayIndexKey: labels can repeat, and rows hold no state
            <Row key={place} cents={cents}>
              {label} {net && <Badge>{texts.net}</Badge>}
            </Row>
          ))}
          <Row cents={list_cents} sum>
            {texts.listPrice(vat_included)}
          </Row>
          {discount !== 0 && <Row cents={-discount}>{texts.discount(share)}</Row>}
          {vat_included && <Row cents={discount - deducted}>{texts.vatOut}</Row>}
          <Row cents={purchaseCents}>{texts.purchase}</Row>
        </dl>
        {lines.some(({ net }) => net) && <p className="muted small">{texts.netNote}</p>}
      </div>
    </Dialog>
  );
}
