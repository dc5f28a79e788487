import { type Api, ApiError } from '../api/client.ts';
import type { InputOf, OutputOf } from '../api/endpoint.ts';
import { createOrder } from '../api/orders/orders.ts';
import { getAttempt } from '../api/system.ts';
import { same } from '../api/values.ts';
import type { CartStore } from './cart.ts';
import { Failure } from './failure.ts';
import { isUnanswered } from './refusals.ts';

export type OrderDetails = Omit<InputOf<typeof createOrder>, 'lines' | 'items' | 'expected_subtotal_cents'>;
export type Placed = OutputOf<typeof createOrder>;

const texts = {
  unmakeable: 'Pas de gemarkeerde producten aan, of verwijder ze.',
  chargesChanged: 'De bijkomende kosten zijn gewijzigd. Controleer het totaal en bevestig opnieuw.',
  noAnswer:
    'De server gaf geen antwoord. Je winkelwagen is bewaard. Probeer het opnieuw; je bestelling wordt nooit dubbel geplaatst.',
};

/** The order that a call with this idempotency key placed, if any. */
export async function placedUnder(api: Api, key: string): Promise<Placed | null> {
  return (await api(getAttempt, { key })).answer as Placed | null;
}

/**
 * Orders the cart exactly as the screen shows it. `earlier` says that an attempt whose answer was lost had already
 * placed an order, without what has changed since. After a refusal the cart has been read again.
 */
export async function orderCart(
  api: Api,
  cart: CartStore,
  details: OrderDetails,
  idempotencyKey: string,
): Promise<Placed & { earlier: boolean }> {
  const charged = (): unknown => cart.$state.get().charges?.map(cart.unitCents);
  try {
    const seen = charged();
    const shown = await cart.ready();
    // A quantity that was still being saved can have changed them.
    if (!same(seen, charged())) throw new Failure('refused', texts.chargesChanged);
    if (shown.some(({ makeable }) => !makeable)) throw new Failure('refused', texts.unmakeable);
    const lines = shown.map(({ id, product, answers, part, quantity, reference, remark, purchase_cents }) => ({
      ...{ id, product, answers, part, quantity, reference, remark },
      expected_cents: purchase_cents,
    }));
    const expected_subtotal_cents = cart.totals()?.subtotal_cents ?? null;
    return {
      ...(await api(createOrder, { ...details, lines, expected_subtotal_cents }, { idempotencyKey })),
      earlier: false,
    };
  } catch (error) {
    if (error instanceof ApiError && error.status === 0) throw new Failure('network', texts.noAnswer, error);
    const placed = !isUnanswered(error) && (await placedUnder(api, idempotencyKey).catch(() => null));
    if (placed) return { ...placed, earlier: true };
    if (error instanceof ApiError) await cart.refresh();
    throw error;
  }
}
