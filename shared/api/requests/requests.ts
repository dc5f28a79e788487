import { array, boolean, enums, type Infer, integer, nullable, object, optional, string } from 'superstruct';
import { REQUEST_STATUSES } from '../../requests/status.ts';
import { endpoint } from '../endpoint.ts';
import { ById, Cents, Flag, Id, list, listQuery, paged, requiredText, text, whole } from '../fields.ts';
import { MAX_COMMENT, MAX_LINES } from '../limits.ts';
import { UnpricedLine } from '../line.ts';

export const MAX_LEAD_DAYS = 365;

const Status = enums(REQUEST_STATUSES);

/** A line or a charge that needs a price. The amounts are per piece, and null until the sales desk has answered. */
export const RequestItem = object({
  /** A digest of what was asked. A price holds only for exactly that. */
  key: string(),
  kind: enums(['line', 'charge']),
  label: string(),
  /** What the book has no price for. */
  reason: string(),
  quantity: integer(),
  line_ids: array(string()),
  dealer_only: boolean(),
  /** As the desk entered it: without VAT, before the dealer's discount. */
  list_cents: nullable(integer()),
  net: boolean(),
  purchase_cents: nullable(integer()),
});
export type RequestItem = Infer<typeof RequestItem>;

const request = {
  id: integer(),
  /** Goes up with each answer. */
  version: integer(),
  status: Status,
  lead_days: nullable(integer()),
  /** The sales desk's. */
  note: string(),
  created_at: string(),
  answered_at: nullable(string()),
};

/** As the dealer sees it, in its order or quote. */
export const PriceRequest = object({
  ...request,
  items: array(object({ ...RequestItem.schema, consumer_cents: nullable(integer()) })),
});
export type PriceRequest = Infer<typeof PriceRequest>;

/** A dealer's answer to the version that they saw. Giving it twice is once. */
export const Decision = object({ id: Id, request_id: Id, version: Id, accept: Flag });
export type Decision = Infer<typeof Decision>;

export const DeskRequestRow = object({
  id: integer(),
  status: Status,
  dealer_name: string(),
  /** Null for a quote's. */
  order_id: nullable(integer()),
  /** Of the order or quote. */
  number: string(),
  summary: string(),
  created_at: string(),
});
export type DeskRequestRow = Infer<typeof DeskRequestRow>;

export const DeskRequest = object({
  ...DeskRequestRow.schema,
  ...request,
  items: array(object({ ...RequestItem.schema, discount_basis_points: integer() })),
  /** Those that the items are about, without references and remarks. */
  lines: array(UnpricedLine),
});
export type DeskRequest = Infer<typeof DeskRequest>;

export const listPriceRequests = endpoint({
  method: 'GET',
  path: '/api/admin/price-requests',
  summary: "Every dealer's requests for a price",
  access: 'admin',
  input: object({ ...listQuery, status: optional(Status) }),
  output: paged(DeskRequestRow),
});

export const getPriceRequest = endpoint({
  method: 'GET',
  path: '/api/admin/price-requests/:id',
  summary: 'One request for a price, with the lines that it is about',
  access: 'admin',
  input: ById,
  output: DeskRequest,
});

const answering = { method: 'POST', access: 'admin', idempotent: true, output: DeskRequest } as const;

export const offerPrice = endpoint({
  ...answering,
  path: '/api/admin/price-requests/:id/offer',
  summary: 'Gives each item a list price without VAT and the whole a delivery time, and tells the dealer',
  input: object({
    id: Id,
    version: Id,
    prices: list(object({ key: text(64), list_cents: Cents, net: optional(Flag) }), 10 * MAX_LINES),
    lead_days: whole(1, MAX_LEAD_DAYS),
    note: optional(text(MAX_COMMENT)),
  }),
});

export const refusePrice = endpoint({
  ...answering,
  path: '/api/admin/price-requests/:id/refuse',
  summary: 'Tells the dealer why there will be no price',
  input: object({ id: Id, version: Id, note: requiredText(MAX_COMMENT, 'Laat de dealer weten waarom.') }),
});
