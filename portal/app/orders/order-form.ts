import type { Address } from '../../../shared/api/address.ts';
import { ApiError } from '../../../shared/api/client.ts';
import { REQUIRED } from '../../../shared/api/fields.ts';
import { NO_LEAD } from '../../../shared/api/leads/leads.ts';
import { createOrder, toOrderItem } from '../../../shared/api/orders/orders.ts';
import { Failure } from '../../../shared/stores/failure.ts';
import { dayOf } from '../../../shared/text/dates.ts';
import { portalStores, refreshCart } from '../cart/stores.ts';
import { texts } from '../cart/texts.ts';
import { api } from '../core/api.ts';
import { navigate } from '../core/router.ts';
import { toast } from '../kit/toast.tsx';
import type { Errors } from '../kit/useForm.ts';

export interface OrderForm extends Address {
  customer_name: string;
  lead: number;
  comment: string;
  preferred_delivery_date: string;
  to: 'own' | 'other' | 'pickup';
  terms: boolean;
}

export const BLANK_ORDER: OrderForm = {
  customer_name: '',
  lead: NO_LEAD,
  comment: '',
  preferred_delivery_date: '',
  to: 'own',
  terms: false,
  street_name: '',
  house_number: '',
  postcode: '',
  place: '',
  country: 'NL',
};

const { cart } = portalStores;

export function checkOrder(values: OrderForm): Errors<OrderForm> {
  const day = values.preferred_delivery_date;
  const missing = (['street_name', 'house_number', 'postcode', 'place'] as const).filter(
    (name) => values.to === 'other' && !values[name].trim(),
  );
  return {
    ...Object.fromEntries(missing.map((name) => [name, REQUIRED])),
    customer_name: !values.customer_name.trim() && texts.customerNeeded,
    preferred_delivery_date: day !== '' && day < dayOf(new Date()) && texts.datePassed,
    terms: !values.terms && texts.termsNeeded,
  };
}

const priced = (): string => JSON.stringify(cart.$state.get().lines.map((line) => [line.id, line.purchase_cents]));

/** Orders the cart as the user sees it. After any failure the cart is as it was, at the current prices. */
export async function sendOrder(values: OrderForm, options: { idempotencyKey: string }): Promise<void> {
  const seen = priced();
  // A quantity that was just typed is still on its way.
  await cart.settled();
  const { lines } = cart.$state.get();
  if (priced() !== seen) throw new Failure('refused', texts.changed);
  if (lines.some((line) => !line.makeable)) throw new Failure('refused', texts.unmakeable);

  const { customer_name, lead, comment, preferred_delivery_date, to, terms: _, ...address } = values;
  try {
    const { id } = await api(
      createOrder,
      {
        items: lines.map((line) => toOrderItem({ purchase_cents: null, ...line })),
        customer_name,
        lead,
        comment,
        preferred_delivery_date: preferred_delivery_date || null,
        delivery_method: to === 'pickup' ? 'pickup' : 'delivery',
        delivery_address: to === 'other' ? address : null,
      },
      options,
    );
    toast.success(texts.placed);
    navigate(`/bestelling-geplaatst?order=${id}`);
    void refreshCart();
  } catch (error) {
    if (!(error instanceof ApiError)) throw error;
    if (error.status === 0) throw new Failure('network', texts.noAnswer);
    await cart.refresh();
    // When another tab has ordered these lines, the form goes with them and cannot show the reason.
    if (cart.$state.get().lines.length === 0) toast.error(error);
    throw error;
  }
}
