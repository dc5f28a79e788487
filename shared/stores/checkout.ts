import { atom, type ReadableAtom } from 'nanostores';
import { type Api, ApiError } from '../api/client.ts';
import type { getCheckoutTicket, LeadReceipt, QuoteRequest, requestQuote } from '../api/leads/checkout.ts';
import type { CartStore } from './cart.ts';
import { at } from './embed-client.ts';
import { asShopLine } from './local-keeper.ts';
import { once } from './once.ts';

const TICKET = at<typeof getCheckoutTicket>('GET', '/api/embed/:shop/ticket');
const LEAD = at<typeof requestQuote>('POST', '/api/embed/:shop/lead');

export type Contact = Partial<Omit<QuoteRequest, 'lines'>> & { website?: string };

export interface CheckoutState {
  /** Outlives the form, so that closing it loses nothing. */
  contact: Contact;
  /** The server's, by field. */
  errors: Record<string, string[] | undefined>;
  sending: boolean;
}

/** A visitor's request for a quote. */
export interface CheckoutStore {
  $state: ReadableAtom<CheckoutState>;
  /** Call it when the form opens: the server's bot check wants time between that and sending. */
  prepare(): void;
  enter(field: keyof Contact, value: string | boolean): void;
  /** Sends the cart and empties it. A failure keeps both the cart and the contact details. */
  send(origin?: unknown): Promise<LeadReceipt>;
}

/** Where a request goes. Its store comes with the form, which loads on demand, and then stays. */
export interface Checkout {
  api: Api;
  shop: string;
  store?: CheckoutStore;
}

export function checkoutOf(checkout: Checkout, cart: CartStore): CheckoutStore {
  checkout.store ??= createCheckout(checkout, cart);
  return checkout.store;
}

function createCheckout({ api, shop }: Checkout, cart: CartStore): CheckoutStore {
  const $state = atom<CheckoutState>({ contact: {}, errors: {}, sending: false });
  const set = (changes: Partial<CheckoutState>): void => $state.set({ ...$state.get(), ...changes });
  const newTicket = (): (() => Promise<string>) =>
    once(async () => {
      const { ticket, wait_ms } = await api(TICKET, { shop });
      await new Promise((resolve) => setTimeout(resolve, wait_ms));
      return ticket;
    });
  let validTicket = newTicket();

  return {
    $state,
    // Sending asks again, and shows what failed.
    prepare: () => void validTicket().catch(() => {}),
    enter(field, value) {
      const { contact, errors } = $state.get();
      set({ contact: { ...contact, [field]: value }, errors: { ...errors, [field]: undefined } });
    },
    async send(origin) {
      const contact = $state.get().contact as QuoteRequest;
      set({ sending: true });
      const expected_total_cents = cart.totals()?.total_cents;
      let errors = {};
      try {
        const ticket = await validTicket();
        const receipt = await cart.consume((kept) => {
          const lines = kept.map((line) => ({ ...asShopLine(line), expected_cents: line.consumer_cents }));
          // A ticket makes one lead, so it also names the request when a lost answer is asked for again.
          return api(LEAD, { ...contact, shop, ticket, lines, expected_total_cents }, { idempotencyKey: ticket });
        }, origin);
        validTicket = newTicket();
        set({ contact: {} });
        return receipt;
      } catch (error) {
        if (error instanceof ApiError) errors = error.errors;
        if ('ticket' in errors || 'Idempotency-Key' in errors) validTicket = newTicket();
        throw error;
      } finally {
        set({ errors, sending: false });
      }
    },
  };
}
