import { useEffect, useRef, useState } from 'react';
import { ApiError, newId } from '../../../shared/api/client.ts';
import type { InputOf } from '../../../shared/api/endpoint.ts';
import { getPaymentStatus, startPayment, type TerminalPayment } from '../../../shared/api/payments/payments.ts';
import { POLL_MS, phaseOf } from '../../../shared/payments/status.ts';
import { api } from '../core/api.ts';

/** A payment to start, or one that is already running. */
export type PaymentRequest = InputOf<typeof startPayment> | { transaction_id: string };

/** Lets the dialog before it close first. */
const START_DELAY_MS = 100;

export interface Followed {
  payment: TerminalPayment | null;
  /** Of the last call. */
  error: unknown;
  /** Takes the answer of another call. */
  show(payment: TerminalPayment): void;
  /** Asks now; or repeats a start that failed, under the same key, so that it cannot happen twice. */
  again(): void;
}

/** A start that another tablet was ahead of follows that payment instead. */
function begin(request: PaymentRequest, idempotencyKey: string): Promise<TerminalPayment> {
  if ('transaction_id' in request) return api(getPaymentStatus, request);
  return api(startPayment, request, { idempotencyKey }).catch((error: unknown) => {
    const running = error instanceof ApiError && error.body.transaction_id;
    if (typeof running !== 'string') throw error;
    return api(getPaymentStatus, { transaction_id: running });
  });
}

/** Polls for as long as the payment is open and the component is there. */
export function useTerminalPayment(request: PaymentRequest): Followed {
  const [state, setState] = useState<Pick<Followed, 'payment' | 'error'>>({ payment: null, error: null });
  const [round, setRound] = useState(0);
  const known = useRef({ request, key: newId(), ended: false });

  const [show] = useState(() => (payment: TerminalPayment): void => {
    const ended = phaseOf(payment.transaction_status) !== 'open';
    // An answer that was under way when the payment ended.
    if (known.current.ended && !ended) return;
    known.current = { ...known.current, request: { transaction_id: payment.transaction_id }, ended };
    setState({ payment, error: null });
  });

  useEffect(() => {
    let stopped = false;
    async function ask(): Promise<void> {
      try {
        const payment = await begin(known.current.request, known.current.key);
        if (!stopped) show(payment);
      } catch (error) {
        // A refused start is over. After no answer, the same key finds what may have started.
        if (error instanceof ApiError && error.status === 422) known.current.key = newId();
        if (!stopped) setState(({ payment }) => ({ payment, error }));
      }
      if (!stopped && !known.current.ended && 'transaction_id' in known.current.request)
        timer = setTimeout(ask, POLL_MS);
    }
    let timer = setTimeout(ask, round ? 0 : START_DELAY_MS);
    return () => {
      stopped = true;
      clearTimeout(timer);
    };
  }, [round, show]);

  return {
    ...state,
    show,
    again(): void {
      setState(({ payment }) => ({ payment, error: null }));
      setRound((count) => count + 1);
    },
  };
}
