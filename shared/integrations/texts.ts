import type { Scope, WebhookEvent } from '../api/scopes.ts';

export const SCOPE_NAMES: Record<Scope, string> = {
  'orders:read': 'Bestellingen ophalen',
  'orders:update': 'Status en leveranciersgegevens wijzigen',
  'orders:place': 'Bestellingen plaatsen',
  'leads:read': 'Leads ophalen',
};

export const EVENT_NAMES: Record<WebhookEvent | 'ping', string> = {
  'order.placed': 'Bestelling geplaatst',
  'order.status_changed': 'Status gewijzigd',
  'order.revised': 'Bestelling gewijzigd',
  'lead.created': 'Nieuwe lead',
  'quote.accepted': 'Offerte ondertekend',
  ping: 'Testbericht',
};
