import { Undo2 } from 'lucide';
import { type ReactElement, useState } from 'react';
import {
  type Ledger,
  type Payment,
  type PaymentReturn,
  withdrawPayment,
} from '../../../shared/api/payments/payments.ts';
import { playCustomer } from '../../../shared/api/payments/simulator.ts';
import { isCounted } from '../../../shared/payments/due.ts';
import { METHODS, phaseOf } from '../../../shared/payments/status.ts';
import { formatDate } from '../../../shared/text/dates.ts';
import { Badge } from '../../../widget/ui/Badge.tsx';
import { Button } from '../../../widget/ui/Button.tsx';
import { Money } from '../../../widget/ui/Money.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { api } from '../core/api.ts';
import { confirm } from '../kit/confirm.tsx';
import { toast } from '../kit/toast.tsx';
import { useAction } from '../kit/useAction.ts';
import { ReductionRow } from './PriceChanges.tsx';
import { type Refund, RefundDialog } from './RefundDialog.tsx';
import { RETURN_BADGES, refundTexts, STATUS_BADGES, texts } from './texts.ts';

type Play = keyof typeof refundTexts.plays;

interface EntryProps {
  payment: Payment;
  simulated: boolean;
  onRefund(): void;
  onChanged(): void;
}

const isUnconfirmed = ({ returns }: Payment): boolean => returns.some(({ status }) => status === 'starting');

function ReturnRow({ entry, test }: { entry: PaymentReturn; test: boolean }): ReactElement {
  const [label, tone] = RETURN_BADGES[entry.status];
  return (
    <div className="payment-row payment-return" data-counts={isCounted(entry) && !test}>
      <div>
        <div className="row">
          {refundTexts.kinds[entry.reduction ? 'reduction' : entry.kind]}
          <Badge tone={tone}>{label}</Badge>
        </div>
        <p className="muted small">{formatDate(entry.created_at)}</p>
      </div>
      <Money cents={-entry.amount_cents} />
    </div>
  );
}

/** What the simulated bank can still do to a payment. */
function playsOf({ method, status, returns }: Payment): Play[] {
  const reserved = returns.some((one) => one.status === 'reserved');
  if (method === 'link' && status === 'uncleared') return ['completed'];
  return [
    ...(status === 'completed' ? ['chargeback' as const] : []),
    ...(reserved ? ['refund_cancelled' as const] : []),
  ];
}

function Entry({ payment, simulated, onRefund, onChanged }: EntryProps): ReactElement {
  const { id, method, status, amount_cents, received_cents, transaction_id, test } = payment;
  const [label, tone] = STATUS_BADGES[status];
  const withdraw = useAction(async () => {
    if (!(await confirm({ text: texts.withdrawQuestion(amount_cents), danger: true }))) return;
    await api(withdrawPayment, { id });
    toast.success(texts.withdrawn);
    onChanged();
  });
  const play = useAction(async (deed: Play) => {
    await api(playCustomer, { transaction_id: transaction_id ?? '', status: deed });
    onChanged();
  });
  const plays = simulated && transaction_id ? playsOf(payment) : [];
  const refundable = payment.refundable_cents > 0 && !isUnconfirmed(payment);
  return (
    <li>
      <div className="payment-row" data-counts={received_cents !== 0 && !test}>
        <div>
          <div className="row">
            {amount_cents < 0
              ? `${refundTexts.kinds[payment.reduction ? 'reduction' : 'refund']} (${METHODS[method].toLowerCase()})`
              : METHODS[method]}
            <Badge tone={tone}>{method === 'link' && status === 'initialized' ? texts.linkOpen : label}</Badge>
            {test && <Badge>{texts.isTrial}</Badge>}
          </div>
          <p className="muted small">
            {[formatDate(payment.paid_on ?? payment.created_at), transaction_id, payment.note]
              .filter(Boolean)
              .join(' · ')}
          </p>
        </div>
        {!transaction_id && status === 'completed' && (
          <Button variant="ghost" small icon={Undo2} label={texts.withdraw} onClick={() => withdraw.run()} />
        )}
        <Money cents={received_cents || amount_cents} />
      </div>
      {payment.returns.map((entry) => (
        <ReturnRow key={entry.id} entry={entry} test={test} />
      ))}
      {payment.key_refused && <Notice tone="warning">{texts.keyLost}</Notice>}
      {(refundable || plays.length > 0) && (
        <div className="row">
          {refundable && (
            <Button small icon={Undo2} onClick={onRefund}>
              {refundTexts.action}
            </Button>
          )}
          {plays.map((deed) => (
            <Button key={deed} variant="ghost" small onClick={() => play.run(deed)}>
              {refundTexts.simulate}: {refundTexts.plays[deed]}
            </Button>
          ))}
        </div>
      )}
    </li>
  );
}

export function PaymentList({
  ledger,
  ...entry
}: { ledger: Ledger } & Pick<EntryProps, 'simulated' | 'onChanged'>): ReactElement {
  const { payments, reductions, surplus, balance_cents } = ledger;
  // As it was when the dialog opened, so that a retry asks for the very same refund.
  const [refund, setRefund] = useState<Refund | null>(null);
  const twice = payments.find(({ id }) => id === surplus?.payment_id);
  // Each visit to the bank that a customer gives up leaves a link behind.
  const shown = payments.filter(
    (one) => one.method !== 'link' || phaseOf(one.status) !== 'unpaid' || one === payments.at(-1),
  );
  function close(): void {
    setRefund(null);
    entry.onChanged();
  }
  return (
    <>
      {surplus && twice && (
        <Notice
          tone="warning"
          action={
            <Button small onClick={() => setRefund({ payment: twice, cents: surplus.cents })}>
              {refundTexts.action}
            </Button>
          }
        >
          {balance_cents < 0 ? refundTexts.overpaid(-balance_cents) : refundTexts.twice(surplus.cents)}
        </Notice>
      )}
      {payments.some(isUnconfirmed) && <Notice tone="warning">{refundTexts.unconfirmed}</Notice>}
      {shown.length + reductions.length > 0 && (
        <ul className="plain-list payment-list">
          {reductions.map((reduction) => (
            <ReductionRow key={`reduction ${reduction.id}`} reduction={reduction} onChanged={entry.onChanged} />
          ))}
          {shown.map((payment) => (
            <Entry
              key={payment.id}
              {...entry}
              payment={payment}
              onRefund={() => setRefund({ payment, cents: payment.refundable_cents })}
            />
          ))}
        </ul>
      )}
      {refund && <RefundDialog {...refund} ledger={ledger} onClose={close} />}
    </>
  );
}
