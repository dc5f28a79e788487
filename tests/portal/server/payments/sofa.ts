import { locate } from '../../../../shared/api/client.ts';
import { confirmQuote } from '../../../../shared/api/closing/closing.ts';
import * as online from '../../../../shared/api/payments/online.ts';
import { refundPayment } from '../../../../shared/api/payments/payments.ts';
import { BOTH, giveWebsiteKey } from '../../../support/closing.ts';
import { readyQuote } from '../../../support/quotes.ts';
import { counter } from './counter.ts';

export const DEPOSIT = 30_000;

/** The same, with a customer at home. */
export function sofa() {
  const scene = counter();
  const { server, adviser, ledger } = scene;

  async function signed(changes = {}, lines = undefined) {
    await giveWebsiteKey(server);
    const { id, number } = await readyQuote(adviser, changes, lines);
    const { order_id } = await adviser(confirmQuote, { id, ...BOTH, deposit_cents: DEPOSIT });
    const { pay_url } = await ledger(id);
    const [token, customer] = [pay_url.split('/').at(-1), await server.visitor()];
    const sees = (call = online.getCustomerLedger) => customer(call, { token });
    /** Taps the button, and arrives on the payment page. */
    async function tap(shown = undefined) {
      const { due, balance_cents } = shown ?? (await sees());
      const { payment_url } = await customer(online.payOnline, { token, balance_cents, amount_cents: due.cents });
      await (await fetch(payment_url)).text();
      return payment_url.split('/').at(-1);
    }
    return { id, number, order_id, pay_url, token, customer, sees, tap };
  }
  return {
    ...scene,
    signed,
    /** A sale whose deposit was paid by link. */
    async paid() {
      const sale = await signed();
      const link = await sale.tap();
      await scene.play(link, 'completed');
      const payment = async () => (await ledger(sale.id)).payments[0];
      const { id } = await payment();
      const refund = (amount_cents: number, refundable_cents = DEPOSIT, idempotencyKey = undefined) =>
        adviser(refundPayment, { id, amount_cents, refundable_cents }, { idempotencyKey });
      return { ...sale, link, payment, refund };
    },
    pageOf: async (call, order_id: string) => (await fetch(server.url + locate(call.path, { order_id }).url)).text(),
    /** What the adviser was mailed about a quote. */
    async told({ number }) {
      const mails = (await server.mails()).filter(
        ({ to, subject }) => to === 'adviseur@example.com' && subject.includes(number),
      );
      return mails.map(({ subject, blocks }) => `${subject.replace(number, 'N')}: ${blocks[0]}`.replace(/\s/g, ' '));
    },
  };
}
