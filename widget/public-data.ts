import type { CartStore } from '../shared/stores/cart.ts';
import type { CartLine } from '../shared/stores/ports.ts';
import type { LamelCart, LamelLine } from './types.ts';

/** A copy, so that a page that changes it cannot change the cart. */
export function publicLine(cart: CartStore, line: CartLine): LamelLine {
  const { id, product, title, reference, quantity, answers, summary, assumed, advice, lead_days } = line;
  return {
    id,
    product,
    title,
    reference,
    quantity,
    unitPriceCents: cart.unitCents(line),
    answers: { ...answers },
    summary: summary.map(({ title, value }) => ({ title, value })),
    ...(assumed && { assumed: [...assumed] }),
    ...(advice && { advice: [...advice] }),
    ...(lead_days && { leadDays: lead_days }),
  };
}

export function publicCart(cart: CartStore | null | undefined): LamelCart {
  const vatIncluded = cart?.vatIncluded ?? true;
  return {
    lines: cart?.$state.get().lines.map((line) => publicLine(cart, line)) ?? [],
    charges:
      cart?.$state
        .get()
        .charges?.map((charge) => ({ label: charge.label, cents: cart.unitCents(charge), reason: charge.reason })) ??
      [],
    count: cart?.count() ?? 0,
    totalCents: cart?.totals()?.[vatIncluded ? 'total_cents' : 'subtotal_cents'] ?? null,
    currency: 'EUR',
    vatIncluded,
  };
}
