/** Signed for, but its sizes are not final: it must not be made until the dealer releases it. */
export const AWAITING_MEASURES = 'Wacht op inmeten';

/** It has a price on request: it is no order to the manufacturer until the dealer has accepted one. */
export const AWAITING_PRICE = 'Wacht op prijs';

/** The manufacturer can only cancel these. */
export const WAITING: string[] = [AWAITING_PRICE, AWAITING_MEASURES];

/** In the order of an order's life. */
export const ORDER_STATUSES = [
  AWAITING_PRICE,
  AWAITING_MEASURES,
  'Nieuw',
  'Bevestigd',
  'Klaar voor productie',
  'In productie',
  'Geproduceerd',
  'Verzonden',
  'Afhalen',
  'Geleverd',
  'Gefactureerd',
  'Geannuleerd',
] as const;

export type OrderStatus = (typeof ORDER_STATUSES)[number];

/** No sheet goes to the workshop for these, and they are no turnover. An earlier portal kept quotes among its orders. */
export const NOT_TO_MAKE: string[] = [...WAITING, 'Geannuleerd', 'Offerte'];

/** Still to be made or handed over. */
export const RUNNING: string[] = ORDER_STATUSES.slice(0, ORDER_STATUSES.indexOf('Geleverd'));

/** Released, and not yet being made: the sales desk can still change it. */
export const BEFORE_PRODUCTION: string[] = ['Nieuw', 'Bevestigd', 'Klaar voor productie'];

/** Released, and not yet gone. */
export const IN_WORKSHOP: string[] = [...BEFORE_PRODUCTION, 'In productie', 'Geproduceerd'];

const DELIVERED: OrderStatus[] = ['Geleverd', 'Gefactureerd'];
const MADE: OrderStatus[] = ['Geproduceerd', 'Verzonden', 'Afhalen', ...DELIVERED];

/**
 * Where the manufacturer can take an order. Steps may be skipped, since an ERP does not report each, and until
 * delivery a slip can be put back one step. Nothing leads back to 'Nieuw', where the dealer could cancel again.
 */
const TRANSITIONS: Record<OrderStatus, OrderStatus[]> = {
  [AWAITING_PRICE]: ['Geannuleerd'],
  [AWAITING_MEASURES]: ['Geannuleerd'],
  Nieuw: ['Bevestigd', 'Klaar voor productie', 'In productie', ...MADE, 'Geannuleerd'],
  Bevestigd: ['Klaar voor productie', 'In productie', ...MADE, 'Geannuleerd'],
  'Klaar voor productie': ['Bevestigd', 'In productie', ...MADE, 'Geannuleerd'],
  'In productie': ['Klaar voor productie', ...MADE, 'Geannuleerd'],
  Geproduceerd: ['In productie', 'Verzonden', 'Afhalen', ...DELIVERED, 'Geannuleerd'],
  Verzonden: ['Geproduceerd', 'Afhalen', ...DELIVERED],
  Afhalen: ['Geproduceerd', 'Verzonden', ...DELIVERED],
  Geleverd: ['Gefactureerd'],
  Gefactureerd: [],
  Geannuleerd: [],
};

/** Where the dealer can take it. */
const DEALER_TRANSITIONS: Partial<Record<OrderStatus, OrderStatus[]>> = {
  [AWAITING_PRICE]: ['Nieuw', 'Geannuleerd'],
  [AWAITING_MEASURES]: ['Nieuw', 'Geannuleerd'],
  Nieuw: ['Geannuleerd'],
};

export type Party = 'dealer' | 'manufacturer';

interface Standing {
  status: string;
  status_isp: string | null;
  imported: boolean | number;
}

/** The supplier's status goes before our own. */
export function shownStatus({ status, status_isp }: Omit<Standing, 'imported'>): string {
  return status_isp || status;
}

export function nextStatuses(order: Standing, party: Party): OrderStatus[] {
  const status = ORDER_STATUSES.find((known) => known === order.status);
  // An imported order can have a status of the earlier portal; it moves on like a confirmed one.
  if (party === 'manufacturer') return TRANSITIONS[status ?? 'Bevestigd'];
  // A status from the supplier says that the order has been taken in hand.
  const untouched = status && !order.imported && shownStatus(order) === status;
  return (untouched && DEALER_TRANSITIONS[status]) || [];
}

export function dealerMayCancel(order: Standing): boolean {
  return nextStatuses(order, 'dealer').includes('Geannuleerd');
}

/** An order can be invoiced without having been 'Geleverd'. */
export function isDelivered(status: string): boolean {
  return DELIVERED.some((delivered) => delivered === status);
}

/** Where the dealer sees an order in the portal. */
export function orderPath(id: number): string {
  return `/mijn-bestellingen?order=${id}`;
}
