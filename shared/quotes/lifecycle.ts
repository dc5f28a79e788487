import type { AuditAction } from '../audit/actions.ts';

export const QUOTE_STATUSES = ['Concept', 'Verstuurd', 'Akkoord', 'Afgewezen'] as const;
export type QuoteStatus = (typeof QUOTE_STATUSES)[number];

interface Standing {
  status: QuoteStatus;
  /** Sent, and past its last valid day. */
  expired: boolean;
}

interface Transition {
  from: QuoteStatus[];
  /** Null for a quote that is then gone. */
  to: QuoteStatus | null;
  /** The audit action, which is also its entry in the timeline. */
  action: AuditAction;
  needsValidity?: boolean;
}

/** Every way in which a quote's status changes. The server applies it, and the page shows its buttons by it. */
export const TRANSITIONS = {
  send: { from: ['Concept'], to: 'Verstuurd', action: 'quote.sent' },
  resend: { from: ['Verstuurd'], to: 'Verstuurd', action: 'quote.resent', needsValidity: true },
  revise: { from: ['Verstuurd'], to: 'Concept', action: 'quote.revised' },
  accept: { from: ['Concept', 'Verstuurd'], to: 'Akkoord', action: 'quote.accepted', needsValidity: true },
  reject: { from: ['Concept', 'Verstuurd'], to: 'Afgewezen', action: 'quote.rejected' },
  delete: { from: ['Concept'], to: null, action: 'quote.deleted' },
} satisfies Record<string, Transition>;
export type Move = keyof typeof TRANSITIONS;

export type Refusal = QuoteStatus | 'expired';

/** What stands in the way of a move, or null. */
export function refusalOf({ status, expired }: Standing, move: Move): Refusal | null {
  const { from, needsValidity }: Transition = TRANSITIONS[move];
  if (!from.includes(status)) return status;
  return needsValidity && expired ? 'expired' : null;
}

export function isDecided({ status }: Pick<Standing, 'status'>): boolean {
  return status === 'Akkoord' || status === 'Afgewezen';
}

/** Whether it keeps its titles, answers and prices, whatever the catalogue does. */
export function isFrozen({ status, expired }: Standing): boolean {
  return status !== 'Concept' && !expired;
}

/** As the customer knows it: `2026-0012`, and from the second revision on `2026-0012-2`. */
export function quoteNumber({ number, revision }: { number: string; revision: number }): string {
  return revision > 1 ? `${number}-${revision}` : number;
}

export function quotePath(id: number): string {
  return `/offerte/${id}`;
}
