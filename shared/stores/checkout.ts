import { atom, type ReadableAtom } from 'nanostores';
import { type Api, ApiError } from '../api/client.ts';
import type { getCheckoutTicket, LeadReceipt, QuoteRequest, requestQuote } from '../api/leads/checkout.ts';
import type { CartStore } from './cart.ts';
import { createDraft, type DraftStorage } from './draft.ts';
import { at } from './embed-client.ts';
import { toFailure } from './failure.ts';
import { asShopLine } from './local-keeper.ts';
import { once } from './once.ts';

const TICKET = at<typeof getCheckoutTicket>('GET', '/api/embed/:shop/ticket');
const LEAD = at<typeof requestQuote>('POST', '/api/embed/:shop/lead');

export type Contact = Partial<Omit<QuoteRequest, 'lines' | 'photo'>> & { website?: string };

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
  send(origin?: unknown, photo?: QuoteRequest['photo']): Promise<LeadReceipt>;
}

/** Where a request goes. Its store comes with the form, which loads on demand, and then stays. */
export interface Checkout {
  api: Api;
  shop: string;
  storage?: DraftStorage;
  store?: CheckoutStore;
}

export function checkoutOf(checkout: Checkout, cart: CartStore): CheckoutStore {
  checkout.store ??= createCheckout(checkout, cart);
  return checkout.store;
}

function createCheckout({ api, shop, storage }: Checkout, cart: CartStore): CheckoutStore {
  const $state = atom<CheckoutState>({ contact: {}, errors: {}, sending: false });
  const set = (changes: Partial<CheckoutState>): void => $state.set({ ...$state.get(), ...changes });
  const newTicket = (): (() => Promise<string>) =>
    once(async () => {
      const { ticket, wait_ms } = await api(TICKET, { shop });
      await new Promise((resolve) => setTimeout(resolve, wait_ms));
      return ticket;
    });
  let validTicket = newTicket();

  // The ticket of a try that had no answer. It is kept as the cart is, so that it outlasts a reload.
  const draft = createDraft<string>(() => storage as DraftStorage, `lamel:asking:1:${shop}`);
  let unanswered: string | null = null;
  function keep(ticket: string | null): void {
    unanswered = ticket;
    draft.write(ticket);
  }

  /** A ticket makes one lead. So a try after a lost answer brings the same one, and changes what that may have made. */
  async function deliver(request: QuoteRequest, origin: unknown): Promise<LeadReceipt> {
    const kept = draft.read();
    const earlier = typeof kept === 'string' ? kept : unanswered;
    const ticket = earlier ?? (await validTicket());
    const spend = (): void => {
      keep(null);
      validTicket = newTicket();
    };
    try {
      const receipt = await cart.consume((held) => {
        const lines = held.map((line) => ({ ...asShopLine(line), expected_cents: line.consumer_cents }));
        keep(ticket);
        const input = { ...request, shop, ticket, lines, amend: !!earlier };
        return api({ ...LEAD, slow: !!request.photo }, input, { idempotencyKey: earlier ? undefined : ticket });
      }, origin);
      spend();
      return receipt;
    } catch (error) {
      if (error instanceof ApiError && (error.errors.ticket || error.errors['Idempotency-Key'])) {
        spend();
        // That try was long ago, or no part of this request.
        if (earlier) return deliver(request, origin);
      } else if (!earlier && toFailure(error).kind !== 'network') keep(null);
      throw error;
    }
  }

  return {
    $state,
    // Sending asks again, and shows what failed.
    prepare: () => void validTicket().catch(() => {}),
    enter(field, value) {
      const { contact, errors } = $state.get();
      set({ contact: { ...contact, [field]: value }, errors: { ...errors, [field]: undefined } });
    },
    async send(origin, photo) {
      const request = { ...($state.get().contact as QuoteRequest), photo };
      set({ sending: true });
      let errors = {};
      try {
        const receipt = await deliver({ ...request, expected_total_cents: cart.totals()?.total_cents }, origin);
        set({ contact: {} });
        return receipt;
      } catch (error) {
        if (error instanceof ApiError) errors = error.errors;
        throw error;
      } finally {
        set({ errors, sending: false });
      }
    },
  };
}
