import { type ReactElement, useState } from 'react';
import { ApiError } from '../../../shared/api/client.ts';
import { type CustomerLedger, payOnline } from '../../../shared/api/payments/online.ts';
import { messageOf } from '../../../shared/stores/toasts.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Money } from '../../../widget/ui/Money.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { api } from '../core/api.ts';
import { Card } from '../kit/Card.tsx';
import { Facts } from '../kit/Facts.tsx';
import { Loaded } from '../kit/Loaded.tsx';
import { useAction } from '../kit/useAction.ts';
import './payments.css';
import { customerTexts as texts } from './texts.ts';
import { useCustomerLedger } from './useCustomerLedger.ts';

const TONES = { paid: 'success', uncleared: 'info', open: 'info', unpaid: 'warning' } as const;

function Amounts(ledger: CustomerLedger): ReactElement {
  const { total_cents, reduction_cents, paid_cents, balance_cents, refunded_cents } = ledger;
  return (
    <div className="payment-amounts stack">
      <Facts
        columns={3}
        facts={[
          [texts.total, <Money key="total" cents={total_cents} />],
          [texts.paid, <Money key="paid" cents={paid_cents} />],
          [balance_cents < 0 ? texts.overpaid : texts.balance, <Money key="balance" cents={Math.abs(balance_cents)} />],
        ]}
      />
      {reduction_cents > 0 && <p className="muted small">{texts.reduced(reduction_cents)}</p>}
      {refunded_cents > 0 && <p className="muted small">{texts.refunded(refunded_cents)}</p>}
    </div>
  );
}

export default function CustomerPayments({ token }: { token: string }): ReactElement | null {
  const { query, returned, checking } = useCustomerLedger(token);
  const [failure, setFailure] = useState('');
  const pay = useAction(
    async ({ due, balance_cents }: CustomerLedger) => {
      setFailure('');
      location.assign((await api(payOnline, { token, balance_cents, amount_cents: due?.cents ?? 0 })).payment_url);
    },
    (error) => {
      setFailure(messageOf(error));
      if (error instanceof ApiError && error.status === 409) query.reload();
    },
  );
  const { data, error } = query;
  // A dealer who takes no links may not record transfers here either, and the amounts would then mislead.
  if (data ? !(data.online || data.attempt) : !error) return null;
  return (
    <Card title={texts.title}>
      <Loaded query={query} lines={3} inline>
        {(ledger) => {
          const { due, attempt, online, balance_cents } = ledger;
          const told = attempt && (returned || attempt === 'uncleared') && !failure ? attempt : null;
          return (
            <>
              {told && (
                <Notice tone={checking ? 'info' : TONES[told]}>
                  {checking ? texts.checking : texts.attempts[told]}
                </Notice>
              )}
              {failure && <Notice tone="danger">{failure}</Notice>}
              <Amounts {...ledger} />
              {online && due && attempt !== 'uncleared' && (
                <>
                  <Button
                    variant={due.kind === 'deposit' ? 'primary' : undefined}
                    wide
                    busy={pay.busy}
                    onClick={() => pay.run(ledger)}
                  >
                    {texts.pay[due.kind](due.cents, ledger.paid_cents)}
                  </Button>
                  <p className="muted small">
                    {due.kind === 'balance' && texts.later} {texts.how}
                  </p>
                </>
              )}
              {online && !due && balance_cents > 0 && <p className="muted small">{texts.notFinal}</p>}
            </>
          );
        }}
      </Loaded>
    </Card>
  );
}
