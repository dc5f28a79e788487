import { CreditCard, FlaskConical, Plus, QrCode, Tag } from 'lucide';
import { type ReactElement, useEffect, useState } from 'react';
import { locate } from '../../../shared/api/client.ts';
import { getStatementPdf } from '../../../shared/api/closing/closing.ts';
import { getWebsiteKey, startTrialPayment } from '../../../shared/api/payments/online.ts';
import { getLedger, type Ledger } from '../../../shared/api/payments/payments.ts';
import { getTerminal } from '../../../shared/api/payments/terminal.ts';
import type { Quote } from '../../../shared/api/quotes/quote.ts';
import { isOnTerminal, POLL_MS, phaseOf } from '../../../shared/payments/status.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Money } from '../../../widget/ui/Money.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { api } from '../core/api.ts';
import { Card } from '../kit/Card.tsx';
import { Facts } from '../kit/Facts.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { StatusBadge } from '../kit/StatusBadge.tsx';
import { useAction } from '../kit/useAction.ts';
import { useQuery } from '../kit/useQuery.ts';
import type { Editor } from '../quotes/useEditor.ts';
import { LinkDialog } from './LinkDialog.tsx';
import { LowerPriceDialog } from './LowerPriceDialog.tsx';
import { NoTerminal } from './NoTerminal.tsx';
import { AmountDialog, ByHandDialog } from './PayDialogs.tsx';
import { PaymentList } from './PaymentList.tsx';
import { SettleShortfall } from './PriceChanges.tsx';
import { TerminalDialog } from './TerminalDialog.tsx';
import { priceTexts, texts } from './texts.ts';
import type { PaymentRequest } from './useTerminalPayment.ts';

function Amounts({ ledger, quote }: { ledger: Ledger; quote: Quote }): ReactElement {
  const { total_cents, reduction_cents, paid_cents, balance_cents } = ledger;
  const measured = reduction_cents === 0 && total_cents !== quote.total_cents;
  return (
    <div className="payment-amounts stack">
      <Facts
        columns={3}
        facts={[
          [measured ? texts.measuredTotal : texts.total, <Money key="total" cents={total_cents} />],
          [texts.paid, <Money key="paid" cents={paid_cents} />],
          [balance_cents < 0 ? texts.overpaid : texts.balance, <Money key="balance" cents={Math.abs(balance_cents)} />],
        ]}
      />
      {reduction_cents > 0 && (
        <p className="muted small">
          {texts.reduced(reduction_cents)}{' '}
          <a href={locate(getStatementPdf.path, { id: quote.id }).url} target="_blank" rel="noreferrer">
            {priceTexts.statement}
          </a>
        </p>
      )}
    </div>
  );
}

function Payments({ editor }: { editor: Editor }): ReactElement {
  const { quote } = editor;
  const query = useQuery(getLedger, { id: quote.id });
  const terminal = useQuery(getTerminal, {}).data;
  const website = useQuery(getWebsiteKey, {}).data;
  const [dialog, setDialog] = useState<'amount' | 'byHand' | 'link' | 'lower' | PaymentRequest | null>(null);
  const { data: ledger, reload } = query;
  const running = ledger?.payments.find(isOnTerminal)?.transaction_id;
  const awaited = ledger?.payments.some(
    ({ status, returns }) => phaseOf(status) === 'open' || returns.some((one) => one.status === 'starting'),
  );
  const watching = dialog === 'link' || (awaited && !dialog);
  // A link can stay open for days.
  const everyMs = running || dialog ? POLL_MS : 5 * POLL_MS;
  const trial = useAction(async () => location.assign((await api(startTrialPayment, { id: quote.id })).payment_url));
  const refresh = useAction(editor.reload);
  // biome-ignore lint/correctness/useExhaustiveDependencies: whoever changes a payment reads the quote again
  useEffect(reload, [quote]);
  useEffect(() => {
    const timer = watching ? setInterval(() => document.hidden || reload(), everyMs) : undefined;
    return () => clearInterval(timer);
  }, [watching, everyMs, reload]);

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
  const actions = ledger && (
    <>
      {!running && ledger.total_cents > 0 && !ledger.shortfall && (
        <Button variant="ghost" small icon={Tag} onClick={() => setDialog('lower')}>
          {priceTexts.lower}
        </Button>
      )}
      {ledger.balance_cents === 0 && ledger.paid_cents > 0 && <StatusBadge status={texts.paid} />}
    </>
  );
  const buttons = ledger && !running && (
    <>
      <Button icon={Plus} onClick={() => open('byHand')}>
        {texts.byHand}
      </Button>
      {website?.test && (
        <Button icon={FlaskConical} busy={trial.busy} onClick={() => trial.run()}>
          {texts.trial}
        </Button>
      )}
      {ledger.pay_url && (
        <Button icon={QrCode} onClick={() => setDialog('link')}>
          {texts.link}
        </Button>
      )}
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
      subtitle={!!ledger?.deposit_cents && texts.depositAgreed(ledger.deposit_cents, ledger.deposit_now_cents)}
      actions={actions}
      footer={buttons}
    >
      <Loaded query={query} lines={3} inline>
        {(shown) => (
          <>
            <Amounts ledger={shown} quote={quote} />
            {shown.on_request && <Notice tone="warning">{texts.onRequest}</Notice>}
            {shown.shortfall && (
              <SettleShortfall
                quoteId={quote.id}
                shortfall={shown.shortfall}
                total={shown.total_cents}
                onLower={() => setDialog('lower')}
                onChanged={refresh.run}
              />
            )}
            {running && <Notice action={follow}>{texts.running}</Notice>}
            <PaymentList ledger={shown} simulated={!!terminal?.simulated} onChanged={refresh.run} />
            {owes && noTerminal && <NoTerminal />}
            {dialog === 'byHand' && <ByHandDialog quoteId={quote.id} ledger={shown} onClose={close} />}
            {dialog === 'lower' && <LowerPriceDialog quote={quote} ledger={shown} onClose={close} />}
            {dialog === 'link' && <LinkDialog ledger={shown} onClose={close} />}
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
