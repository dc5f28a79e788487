// What other systems call and receive. A name that was released here stays.

import { array, boolean, enums, type Infer, integer, nullable, object, optional, string } from 'superstruct';
import { ORDER_STATUSES } from '../../orders/status.ts';
import { Charge } from '../charge.ts';
import { endpoint } from '../endpoint.ts';
import { ById, ExpectedTotal, Flag, list, Moment, opaque, paged, VatRates, whole } from '../fields.ts';
import { Lead, LeadRow, listLeads } from '../leads/leads.ts';
import { MAX_LINES } from '../limits.ts';
import { Line, LineDraft } from '../line.ts';
import { DeskQuery, updateDeskOrder } from '../office/desk-orders.ts';
import { createOrder, OrderRow } from '../orders/orders.ts';
import { PriceLine } from '../orders/price-line.ts';
import { Revision } from '../orders/revision.ts';
import type { WebhookEvent } from '../scopes.ts';
import { ShopLine } from '../shops/embed.ts';
import { CutMaterial } from '../workshop/materials.ts';

/** Both lists are for one of its quantity, and are absent where none was frozen. */
const ApiLine = object({
  ...Line.schema,
  price_lines: optional(array(PriceLine)),
  /** Only for the manufacturer. */
  materials: optional(array(CutMaterial)),
});

export const ApiOrder = object({
  ...OrderRow.schema,
  company_id: integer(),
  /** The dealer's number in the manufacturer's books. */
  customer_number: nullable(string()),
  order_items: array(ApiLine),
  charges: array(Charge),
  /** Oldest first. */
  revisions: array(Revision),
  /** Those that the manufacturer can set. */
  next_statuses: array(enums(ORDER_STATUSES)),
});
export type ApiOrder = Infer<typeof ApiOrder>;

export const fetchOrders = endpoint({
  method: 'GET',
  path: '/api/v1/orders',
  summary: "A dealer's own orders, or for the manufacturer everyone's, but for those that have never had a price",
  access: 'token',
  scope: 'orders:read',
  input: DeskQuery,
  output: paged(OrderRow),
});

export const fetchOrderChanges = endpoint({
  method: 'GET',
  path: '/api/v1/order-changes',
  summary: 'The orders that were placed or changed after a cursor or since a moment, as they are now',
  access: 'token',
  scope: 'orders:read',
  input: object({ cursor: optional(whole(0, 2 ** 31 - 1)), since: optional(Moment), limit: optional(whole(1, 100)) }),
  output: object({ data: array(ApiOrder), cursor: integer(), has_more: boolean() }),
});

export const fetchOrder = endpoint({
  method: 'GET',
  path: '/api/v1/orders/:id',
  summary: 'One order with its lines',
  access: 'token',
  scope: 'orders:read',
  input: ById,
  output: ApiOrder,
});

export const patchOrder = endpoint({
  method: 'PATCH',
  path: '/api/v1/orders/:id',
  summary: updateDeskOrder.summary,
  access: 'token',
  scope: 'orders:update',
  input: updateDeskOrder.input,
  output: ApiOrder,
});

const { catalogue_version: _, ...shopLine } = ShopLine.schema;
const { customer_name, comment, preferred_delivery_date, delivery_method, delivery_address } = createOrder.input.schema;
const { remark, mounting } = LineDraft.schema;

export const postOrder = endpoint({
  method: 'POST',
  path: '/api/v1/orders',
  summary: "Places an order from a cart event's lines, at the dealer's purchase prices. It needs an Idempotency-Key",
  access: 'token',
  scope: 'orders:place',
  idempotent: true,
  input: object({
    lines: list(object({ ...shopLine, remark, mounting }), MAX_LINES),
    ...{ customer_name, comment, preferred_delivery_date, delivery_method, delivery_address },
    /** The purchase total with its charges, without VAT. If the server's differs, it answers 409 with that one. */
    expected_subtotal_cents: ExpectedTotal,
  }),
  output: ApiOrder,
});

export const fetchLeads = endpoint({
  method: 'GET',
  path: '/api/v1/leads',
  summary: listLeads.summary,
  access: 'token',
  scope: 'leads:read',
  input: listLeads.input,
  output: paged(LeadRow),
});

export const fetchLead = endpoint({
  method: 'GET',
  path: '/api/v1/leads/:id',
  summary: 'One lead with its customer and products',
  access: 'token',
  scope: 'leads:read',
  input: ById,
  output: Lead,
});

export const getOpenApi = endpoint({
  method: 'GET',
  path: '/api/openapi.json',
  summary: "This document. With `all`, it also has the portal's own calls",
  access: 'open',
  input: object({ all: optional(Flag) }),
  output: opaque<Record<string, unknown>>(),
});

const subject = { id: integer(), company_id: integer() };
/** Where there are any. They are part of the message's total, and like it with or without VAT. */
const charges = optional(array(object({ label: string(), cents: nullable(integer()) })));

/** A message's `data`. It names no consumer, so a delivery log outlives an erasure. */
export const EVENT_DATA = {
  'order.placed': object({
    ...subject,
    number: string(),
    status: string(),
    subtotal_cents: integer(),
    charges,
    vat_rates: VatRates,
    reverse_charge: boolean(),
  }),
  'order.status_changed': object({ ...subject, number: string(), status: string(), previous_status: string() }),
  'order.revised': object({ ...subject, number: string(), revision: integer(), subtotal_cents: integer() }),
  'lead.created': object({
    ...subject,
    number: integer(),
    source: string(),
    total_cents: integer(),
    on_request: optional(boolean()),
    charges,
    vat_rates: VatRates,
  }),
  'quote.accepted': object({
    ...subject,
    number: string(),
    lead_id: nullable(integer()),
    total_cents: integer(),
    charges,
    vat_rates: VatRates,
  }),
  ping: object({}),
} satisfies Record<WebhookEvent | 'ping', unknown>;
