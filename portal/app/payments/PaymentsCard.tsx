import { CreditCard, Plus, Undo2 } from 'lucide';
import { type ReactElement, useEffect, useState } from 'react';
import {
  getLedger,
  getTerminal,
  type Ledger,
  type Payment,
  withdrawPayment,
} from '../../../shared/api/payments/payments.ts';
import { METHODS, POLL_MS, phaseOf } from '../../../shared/payments/status.ts';
import { formatDate } from '../../../shared/text/dates.ts';
import { Badge } from '../../../widget/ui/Badge.tsx';
import { Button } from '../../../widget/ui/Button.tsx';
import { Money } from '../../../widget/ui/Money.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { api } from '../core/api.ts';
import { Card } from '../kit/Card.tsx';
import { confirm } from '../kit/confirm.tsx';
import { Facts } from '../kit/Facts.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { StatusBadge } from '../kit/StatusBadge.tsx';
import { toast } from '../kit/toast.tsx';
import { useAction } from '../kit/useAction.ts';
import { useQuery } from '../kit/useQuery.ts';
import type { Editor } from '../quotes/useEditor.ts';
import { NoTerminal } from './NoTerminal.tsx';
import { AmountDialog, ByHandDialog } from './PayDialogs.tsx';
import { TerminalDialog } from './TerminalDialog.tsx';
import { STATUS_BADGES, texts } from './texts.ts';
import type { PaymentRequest } from './useTerminalPayment.ts';

function Entry({ payment, onChanged }: { payment: Payment; onChanged(): void }): ReactElement {
  const { id, method, status, amount_cents, paid_cents } = payment;
  const [label, tone] = STATUS_BADGES[status];
  const withdraw = useAction(async () => {
    if (!(await confirm({ text: texts.withdrawQuestion(amount_cents), danger: true }))) return;
    await api(withdrawPayment, { id });
    toast.success(texts.withdrawn);
    onChanged();
  });
  return (
    <li data-counts={paid_cents !== 0}>
      <div>
        <div className="row">
          {amount_cents < 0 ? `${texts.refund} (${METHODS[method].toLowerCase()})` : METHODS[method]}
          <Badge tone={tone}>{label}</Badge>
        </div>
        <p className="muted small">
          {[formatDate(payment.paid_on ?? payment.created_at), payment.transaction_id, payment.note]
            .filter(Boolean)
            .join(' · ')}
        </p>
      </div>
      {method !== 'terminal' && status === 'completed' && (
        <Button variant="ghost" small icon={Undo2} label={texts.withdraw} onClick={() => withdraw.run()} />
      )}
      <Money cents={paid_cents || amount_cents} />
    </li>
  );
}

function Amounts({ ledger, signed }: { ledger: Ledger; signed: number }): ReactElement {
  const { total_cents, paid_cents, balance_cents } = ledger;
  return (
    <div className="payment-amounts">
      <Facts
        columns={3}
        facts={[
          [total_cents === signed ? texts.total : texts.measuredTotal, <Money key="total" cents={total_cents} />],
          [texts.paid, <Money key="paid" cents={paid_cents} />],
          [balance_cents < 0 ? texts.overpaid : texts.balance, <Money key="balance" cents={Math.abs(balance_cents)} />],
        ]}
      />
    </div>
  );
}

function Payments({ editor }: { editor: Editor }): ReactElement {
  const { quote } = editor;
  const query = useQuery(getLedger, { id: quote.id });
  const terminal = useQuery(getTerminal, {}).data;
  const [dialog, setDialog] = useState<'amount' | 'byHand' | PaymentRequest | null>(null);
  const { data: ledger, reload } = query;
  const running = ledger?.payments.find(({ status }) => phaseOf(status) === 'open')?.transaction_id;
  const refresh = useAction(editor.reload);
  // biome-ignore lint/correctness/useExhaustiveDependencies: whoever changes a payment reads the quote again
  useEffect(reload, [quote]);
  useEffect(() => {
    const timer = running && !dialog ? setInterval(reload, POLL_MS) : undefined;
    return () => clearInterval(timer);
  }, [running, dialog, reload]);

  function open(which: 'amount' | 'byHand'): void {
    setDialog(which);
    reload();
  }
  function close(): void {
    setDialog(null);
    void refresh.run();
  }
  const noTerminal = terminal?.terminal_id === null;
  const owes = !!ledger && ledger.balance_cents > 0;
  const follow = running && (
    <Button small onClick={() => setDialog({ transaction_id: running })}>
      {texts.follow}
    </Button>
  );
  const buttons = ledger && !running && (
    <>
      <Button icon={Plus} onClick={() => open('byHand')}>
        {texts.byHand}
      </Button>
      {owes && (
        <Button icon={CreditCard} disabled={noTerminal} onClick={() => open('amount')}>
          {texts.pay}
        </Button>
      )}
    </>
  );
  return (
    <Card
      title={texts.title}
      subtitle={!!ledger?.deposit_cents && texts.depositAgreed(ledger.deposit_cents)}
      actions={ledger?.balance_cents === 0 && <StatusBadge status={texts.paid} />}
      footer={buttons}
    >
      <Loaded query={query} lines={3} inline>
        {(shown) => (
          <>
            <Amounts ledger={shown} signed={quote.total_cents} />
            {shown.on_request && <Notice tone="warning">{texts.onRequest}</Notice>}
            {running && <Notice action={follow}>{texts.running}</Notice>}
            {shown.payments.length > 0 && (
              <ul className="plain-list payment-list">
                {shown.payments.map((payment) => (
                  <Entry key={payment.id} payment={payment} onChanged={refresh.run} />
                ))}
              </ul>
            )}
            {owes && noTerminal && <NoTerminal />}
            {dialog === 'byHand' && <ByHandDialog quoteId={quote.id} ledger={shown} onClose={close} />}
            {dialog === 'amount' && (
              <AmountDialog
                ledger={shown}
                onChosen={(amount_cents) =>
                  setDialog({ order_id: quote.id, amount_cents, balance_cents: shown.balance_cents })
                }
                onClose={close}
              />
            )}
            {dialog && typeof dialog === 'object' && <TerminalDialog request={dialog} onClose={close} />}
          </>
        )}
      </Loaded>
    </Card>
  );
}

export default function PaymentsCard({ editor }: { editor: Editor }): ReactElement | null {
  return editor.quote.status === 'Akkoord' ? <Payments editor={editor} /> : null;
}
