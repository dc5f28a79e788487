import type { Party } from '../orders/status.ts';

/** What a token can be allowed, and who can give it. */
export const SCOPES = {
  'orders:read': ['manufacturer', 'dealer'],
  'orders:update': ['manufacturer'],
  'orders:place': ['dealer'],
  'leads:read': ['dealer'],
} satisfies Record<string, Party[]>;
export type Scope = keyof typeof SCOPES;

/** What a webhook can be told, and whose. Leads and quotes are between a dealer and its customers. */
export const EVENTS = {
  'order.placed': ['manufacturer', 'dealer'],
  'order.status_changed': ['manufacturer', 'dealer'],
  'order.revised': ['manufacturer', 'dealer'],
  'lead.created': ['dealer'],
  'quote.accepted': ['dealer'],
} satisfies Record<string, Party[]>;
export type WebhookEvent = keyof typeof EVENTS;

export function openTo<K extends string>(table: Record<K, Party[]>, party: Party): K[] {
  return (Object.keys(table) as K[]).filter((name) => table[name].includes(party));
}
