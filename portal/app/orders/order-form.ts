import { atom } from 'nanostores';
import type { Address } from '../../../shared/api/address.ts';
import { REQUIRED } from '../../../shared/api/fields.ts';
import { NO_LEAD } from '../../../shared/api/leads/leads.ts';
import { createForm, type FormStore } from '../../../shared/stores/form.ts';
import { type OrderDetails, orderCart, type Placed, placedUnder } from '../../../shared/stores/order.ts';
import { createQueue } from '../../../shared/stores/queue.ts';
import { dayOf } from '../../../shared/text/dates.ts';
import { portalStores, refreshCart } from '../cart/stores.ts';
import { texts } from '../cart/texts.ts';
import { api } from '../core/api.ts';
import { navigate } from '../core/router.ts';
import { draftNamed } from '../core/storage.ts';
import { mayEnterNow } from '../core/user.ts';
import { toast } from '../kit/toast.tsx';
import type { Errors } from '../kit/useForm.ts';
import { filledFor, ORDER_DRAFT } from './order-draft.ts';
import { texts as orderTexts } from './texts.ts';

export interface OrderForm extends Address {
  customer_name: string;
  lead: number;
  comment: string;
  preferred_delivery_date: string;
  to: 'own' | 'other' | 'pickup';
  terms: boolean;
}

const BLANK_ORDER: OrderForm = {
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

/** The company's address as the screen shows it; null when it is incomplete. */
export const $ownAddress = atom<Address | null>(null);

export const wayOf = ({ to }: OrderForm): OrderForm['to'] => (to === 'own' && !$ownAddress.get() ? 'other' : to);

function checkOrder(values: OrderForm): Errors<OrderForm> {
  const day = values.preferred_delivery_date;
  const missing = (['street_name', 'house_number', 'postcode', 'place'] as const).filter(
    (name) => wayOf(values) === 'other' && !values[name].trim(),
  );
  return {
    ...Object.fromEntries(missing.map((name) => [name, REQUIRED])),
    customer_name: !values.customer_name.trim() && texts.customerNeeded,
    preferred_delivery_date: day !== '' && day < dayOf(new Date()) && texts.datePassed,
    terms: !values.terms && texts.termsNeeded,
  };
}

function detailsOf(values: OrderForm): OrderDetails {
  const { customer_name, lead, comment, preferred_delivery_date, to: _, terms: __, ...typed } = values;
  const way = wayOf(values);
  return {
    customer_name,
    lead: mayEnterNow('leads') ? lead : NO_LEAD,
    comment,
    preferred_delivery_date: preferred_delivery_date || null,
    delivery_method: way === 'pickup' ? 'pickup' : 'delivery',
    delivery_address: { own: $ownAddress.get(), other: typed, pickup: null }[way],
  };
}

function showPlaced({ id, on_request }: Placed): void {
  toast.success(on_request ? orderTexts.isAsked : texts.placed);
  navigate(`/bestelling-geplaatst?order=${id}`);
}

/** It outlives the page, since an order that is under way does too. */
export const orderForm: FormStore<OrderForm> = createForm({
  initial: BLANK_ORDER,
  draft: draftNamed(ORDER_DRAFT),
  validate: checkOrder,
  async submit(values, { idempotencyKey }): Promise<void> {
    const placed = await orderCart(api, cart, detailsOf(values), idempotencyKey).catch((error: unknown) => {
      // When another tab has ordered these lines, the form goes with them and cannot show the reason.
      if (cart.$state.get().lines.length === 0) toast.error(error);
      throw error;
    });
    if (placed.earlier) toast.error(orderTexts.placedEarlier(placed.number));
    showPlaced(placed);
    orderForm.reset(BLANK_ORDER);
    void refreshCart();
  },
});

const inTurn = createQueue();

/** Ends at the confirmation if an order without an answer was placed, and empties the form once its lines have gone. */
async function settle(): Promise<void> {
  if (orderForm.$state.get().busy) return;
  const key = orderForm.unanswered();
  const placed = key && (await placedUnder(api, key));
  if (key !== orderForm.unanswered() || orderForm.$state.get().busy) return;
  if (placed) {
    orderForm.reset(BLANK_ORDER);
    await refreshCart();
    // With a new cart under way, the confirmation of the last one would be taken for this one's.
    if (cart.count() > 0) toast.error(orderTexts.placedBefore(placed.number));
    else showPlaced(placed);
  }
  const { status, lines } = cart.$state.get();
  if (status !== 'ready') return;
  const ids = lines.map(({ id }) => id);
  if (!(filledFor.read() ?? ids).some((id) => ids.includes(id))) orderForm.reset(BLANK_ORDER);
  filledFor.write(ids);
}

/** Without a connection it waits for the next time. */
export const settleOrder = (): Promise<void> => inTurn(settle).catch(() => {});
