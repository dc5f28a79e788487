import { Undo2 } from 'lucide';
import type { ReactElement } from 'react';
import type { Shortfall } from '../../../shared/api/closing/closing.ts';
import { keepPrice, type PriceReduction, withdrawReduction } from '../../../shared/api/payments/payments.ts';
import { formatDate } from '../../../shared/text/dates.ts';
import { Badge } from '../../../widget/ui/Badge.tsx';
import { Button } from '../../../widget/ui/Button.tsx';
import { Money } from '../../../widget/ui/Money.tsx';
import { api } from '../core/api.ts';
import { confirm } from '../kit/confirm.tsx';
import { toast } from '../kit/toast.tsx';
import { useAction } from '../kit/useAction.ts';
import { ShortfallNotice } from './ShortfallNotice.tsx';
import { texts as common, STATUS_BADGES, priceTexts as texts } from './texts.ts';

interface SettleProps {
  quoteId: number;
  shortfall: Shortfall;
  total: number;
  onLower(): void;
  onChanged(): void;
}

export function SettleShortfall({ quoteId, shortfall, total, onLower, onChanged }: SettleProps): ReactElement {
  const keep = useAction(async () => {
    if (!(await confirm({ text: texts.keepQuestion(total) }))) return;
    await api(keepPrice, { id: quoteId, settles: shortfall.key }).finally(onChanged);
  });
  return (
    <ShortfallNotice shortfall={shortfall}>
      {!shortfall.cancelled && <p>{texts.held}</p>}
      <div className="row">
        {total > 0 && (
          <Button small onClick={onLower}>
            {texts.lower}
          </Button>
        )}
        <Button small busy={keep.busy} onClick={() => keep.run()}>
          {texts.keep}
        </Button>
      </div>
    </ShortfallNotice>
  );
}

export function ReductionRow({ reduction, onChanged }: { reduction: PriceReduction; onChanged(): void }): ReactElement {
  const { id, amount_cents, reason, created_at, withdrawn_at } = reduction;
  const withdraw = useAction(async () => {
    if (!(await confirm({ text: texts.withdrawQuestion(amount_cents), danger: true }))) return;
    await api(withdrawReduction, { id });
    toast.success(texts.withdrawn);
    onChanged();
  });
  return (
    <li>
      <div className="payment-row" data-counts={!withdrawn_at}>
        <div>
          <div className="row">
            {texts.lowered}
            {withdrawn_at && <Badge>{STATUS_BADGES.withdrawn[0]}</Badge>}
          </div>
          <p className="muted small">{[formatDate(created_at), reason].filter(Boolean).join(' · ')}</p>
        </div>
        {!withdrawn_at && (
          <Button variant="ghost" small icon={Undo2} label={common.withdraw} onClick={() => withdraw.run()} />
        )}
        <Money cents={-amount_cents} />
      </div>
    </li>
  );
}
