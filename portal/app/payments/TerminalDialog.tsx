import { type ReactElement, useEffect } from 'react';
import { ApiError } from '../../../shared/api/client.ts';
import { cancelPayment, type TerminalPayment } from '../../../shared/api/payments/payments.ts';
import { phaseOf } from '../../../shared/payments/status.ts';
import { messageOf } from '../../../shared/stores/toasts.ts';
import { Button } from '../../../widget/ui/Button.tsx';
import { Dialog } from '../../../widget/ui/Dialog.tsx';
import { Money } from '../../../widget/ui/Money.tsx';
import { Notice } from '../../../widget/ui/Notice.tsx';
import { api } from '../core/api.ts';
import { navigate } from '../core/router.ts';
import { confirm } from '../kit/confirm.tsx';
import { toast } from '../kit/toast.tsx';
import { useAction } from '../kit/useAction.ts';
import './payments.css';
import { SimulatedTerminal } from './SimulatedTerminal.tsx';
import { texts as common, terminalTexts as texts } from './texts.ts';
import { type PaymentRequest, useTerminalPayment } from './useTerminalPayment.ts';

/** The server's own words where it refused; otherwise what went wrong, and why. */
function failure(error: unknown, what: string): string {
  const refused = error instanceof ApiError && error.status >= 400 && error.status < 500;
  return refused ? error.message : `${what}. ${messageOf(error)}`;
}

function Standing({ payment, offline }: { payment: TerminalPayment; offline: boolean }): ReactElement {
  const { transaction_status: status, message } = payment;
  if (phaseOf(status) !== 'open')
    return <Notice tone={status === 'completed' ? 'success' : 'danger'}>{message}</Notice>;
  return (
    <>
      {status === 'declined' && (
        <Notice tone="danger">
          <p>{message}</p>
          <p>{texts.tryAgain}</p>
        </Notice>
      )}
      {(status === 'starting' || status === 'uncleared') && <Notice tone="warning">{message}</Notice>}
      {payment.timed_out && <Notice tone="danger">{common.timedOut}</Notice>}
      {offline && status !== 'starting' && <Notice tone="warning">{texts.offline}</Notice>}
    </>
  );
}

export function TerminalDialog({ request, onClose }: { request: PaymentRequest; onClose(): void }): ReactElement {
  const { payment, error, show, again } = useTerminalPayment(request);
  const status = payment?.transaction_status;
  const open = status !== undefined && phaseOf(status) === 'open';
  const cancel = useAction(
    async (abandon: boolean) => {
      if (!payment || (abandon && !(await confirm({ text: texts.abandonQuestion, danger: true })))) return;
      show(await api(cancelPayment, { transaction_id: payment.transaction_id, order_id: payment.order_id, abandon }));
    },
    (thrown) => toast.error(failure(thrown, common.cancelFailed)),
  );
  const success = status === 'completed' && payment?.message;
  useEffect(() => {
    if (!success) return;
    toast.success(success);
    navigate('/mijn-offertes');
  }, [success]);

  const asked = payment?.amount_cents ?? ('order_id' in request ? request.amount_cents : null);
  const footer = (
    <>
      {payment?.timed_out && (
        <Button variant="ghost" onClick={() => cancel.run(true)}>
          {texts.abandon}
        </Button>
      )}
      {(open || success) && (
        <Button busy={cancel.busy} disabled={!open} onClick={() => cancel.run(false)}>
          {texts.cancel}
        </Button>
      )}
      {!open && !success && (
        <Button disabled={!payment && error === null} onClick={onClose}>
          {texts.close}
        </Button>
      )}
      {!payment && error !== null && (
        <Button variant="primary" onClick={again}>
          {texts.retry}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={texts.title} onClose={onClose} footer={footer}>
      <div className="stack">
        <div className="payment-stage">
          <Money cents={asked} />
          {(open || (!payment && error === null)) && (
            <p className="row" role="status">
              <span className="spinner" />
              {payment ? texts.waiting : texts.sending}
            </p>
          )}
          {payment && (
            <p className="muted small">{(open ? texts.started : texts.transaction)(payment.transaction_id)}</p>
          )}
        </div>
        {payment && <Standing payment={payment} offline={error !== null || !payment.reachable} />}
        {!payment && error !== null && <Notice tone="danger">{failure(error, common.startFailed)}</Notice>}
        {open && payment?.simulated && <SimulatedTerminal transactionId={payment.transaction_id} onPlayed={again} />}
        {open && <p className="muted small">{texts.keepsRunning}</p>}
      </div>
    </Dialog>
  );
}
