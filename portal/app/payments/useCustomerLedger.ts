import { useEffect, useState } from 'react';
import { type CustomerLedger, checkCustomerLedger, getCustomerLedger } from '../../../shared/api/payments/online.ts';
import { POLL_MS } from '../../../shared/payments/status.ts';
import { api } from '../core/api.ts';
import { $route } from '../core/router.ts';
import { type Query, useQuery } from '../kit/useQuery.ts';
import { useReturn } from '../kit/useReturn.ts';

/** The waits grow, so that this many rounds take ten minutes. After that the page asks when it is looked at again. */
const ROUNDS = 20;

interface Followed {
  query: Query<CustomerLedger>;
  /** The customer comes from the payment page. That says nothing of whether they paid. */
  returned: boolean;
  /** MultiSafepay has not been asked yet. */
  checking: boolean;
}

/** Shows what is stored at once, and has the server ask MultiSafepay for as long as a link may be paid. */
export function useCustomerLedger(token: string): Followed {
  const query = useQuery(getCustomerLedger, { token });
  const [returned] = useState(() => $route.get().query.has('betaling'));
  const [round, setRound] = useState(0);
  const { set, reload, data } = query;
  const waiting = !!data && (returned || (!!data.attempt && data.attempt !== 'paid'));
  const pending = data?.attempt === 'open' || data?.attempt === 'uncleared';
  const asks = round === 0 ? waiting : pending && round < ROUNDS;

  useEffect(() => {
    if (!asks) return;
    const controller = new AbortController();
    const { signal } = controller;
    async function check(): Promise<void> {
      // Without an answer the page keeps saying that nothing has arrived, and the next round tries again.
      const ledger = await api(checkCustomerLedger, { token }, { signal }).catch(() => null);
      if (signal.aborted) return;
      if (ledger) set(ledger);
      setRound(round + 1);
    }
    const timer = setTimeout(check, round * POLL_MS);
    return () => {
      clearTimeout(timer);
      controller.abort();
    };
  }, [asks, round, token, set]);
  useReturn(() => {
    if (!data) return;
    setRound(0);
    if (!waiting) reload();
  });
  return { query, returned, checking: waiting && round === 0 };
}
