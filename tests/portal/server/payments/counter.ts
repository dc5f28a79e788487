import { afterEach, beforeAll, vi } from 'vitest';
import { getLedger, getPaymentStatus, startPayment } from '../../../../shared/api/payments/payments.ts';
import { playCustomer, SIMULATOR_PATH } from '../../../../shared/api/payments/simulator.ts';
import { blankPdfs } from '../../../support/blank-pdfs.ts';
import type { Client } from '../../../support/client.ts';
import { acceptedQuote, giveTerminal } from '../../../support/closing.ts';
import { testServer } from '../../../support/server.ts';
import { smallCatalogue } from '../../../support/small-catalogue.ts';

export const TOTAL = 99_300;

type Call = 'start' | 'status' | 'cancel' | 'refund';
const CALLS = { orders: 'start', cancel: 'cancel', refunds: 'refund' };
type Fault = (pass: () => Promise<Response>, init: RequestInit, url: URL) => Promise<Response>;

/** An adviser at a counter with a simulated terminal. */
export function counter() {
  blankPdfs();
  const server = testServer({ catalogue: smallCatalogue() });
  const real = fetch;
  let adviser: Client;
  async function logIn() {
    adviser = await server.as('adviseur');
  }
  beforeAll(logIn);
  afterEach(() => vi.unstubAllGlobals());

  const call: Client = (...args) => adviser(...args);
  async function sale() {
    await giveTerminal(server);
    return (await acceptedQuote(adviser)).id;
  }
  return {
    server,
    adviser: call,
    logIn,
    sale,
    async started(amount_cents?: number) {
      const id = await sale();
      return { id, ...(await adviser(startPayment, { order_id: id, amount_cents })) };
    },
    play: (transaction_id: string, status: string, more = {}) =>
      call(playCustomer, { transaction_id, status, ...more }),
    statusOf: async (transaction_id: string) => (await call(getPaymentStatus, { transaction_id })).transaction_status,
    ledger: (id: number) => call(getLedger, { id }),
    /** Moves the clock, and lets the server look at its payments. */
    async later(ms: number) {
      server.advance(ms);
      await server.runJob('follow-payments');
    },
    /** Stands on the line between the server and the simulator, until the test ends or it is called again. */
    onLine(faults: Partial<Record<Call, Fault>>) {
      vi.stubGlobal('fetch', (to, init) => {
        const url = new URL(to);
        const kind = CALLS[url.pathname.split('/').at(-1)] ?? (init?.method === 'PATCH' ? 'cancel' : 'status');
        const fault = url.pathname.startsWith(SIMULATOR_PATH) && faults[kind];
        return fault ? fault(() => real(to, { ...init, signal: null }), init, url) : real(to, init);
      });
    },
  };
}

export const DOWN: Fault = async () => new Response('<h1>Bad Gateway</h1>', { status: 502 });
