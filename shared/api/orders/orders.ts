import {
  array,
  boolean,
  enums,
  type Infer,
  integer,
  nullable,
  number,
  object,
  optional,
  partial,
  pick,
  string,
} from 'superstruct';
import { ORDER_STATUSES } from '../../orders/status.ts';
import { Address } from '../address.ts';
import { CartLines } from '../cart/cart.ts';
import { Charge } from '../charge.ts';
import { endpoint } from '../endpoint.ts';
import {
  ById,
  Day,
  Download,
  Euros,
  ExpectedTotal,
  Flag,
  fromJsonText,
  list,
  listQuery,
  Nothing,
  NumberOrText,
  oneOf,
  paged,
  Quantity,
  requiredText,
  TotalsShape,
  text,
  whole,
} from '../fields.ts';
import { MAX_LINES, MAX_REFERENCE, MAX_REMARK } from '../limits.ts';
import { Line, LineDraft, LineId } from '../line.ts';
import { Decision, PriceRequest } from '../requests/requests.ts';
import { Item } from './item.ts';
import { Revision } from './revision.ts';

const Name = optional(nullable(string()));
const Value = optional(nullable(NumberOrText));

export const OrderItem = object({
  /** The cart line that this item consumes. */
  id: optional(LineId),
  product_type: requiredText(100),
  /** The purchase price per unit that the user saw. */
  price: optional(nullable(Euros)),
  reference: optional(text(MAX_REFERENCE)),
  remark: optional(text(MAX_REMARK)),
  quantity: Quantity,
  options: optional(
    fromJsonText(list(object({ featureCode: Name, title: Name, value: Value, optionCode: Value }), 1000)),
  ),
  part_id: Value,
});
export type OrderItem = Infer<typeof OrderItem>;

const DeliveryMethod = enums(['delivery', 'pickup']);
export type DeliveryMethod = Infer<typeof DeliveryMethod>;

const StoredAddress = object({
  street_name: string(),
  house_number: string(),
  postcode: string(),
  place: string(),
  country: string(),
});

export const getCheckout = endpoint({
  method: 'GET',
  path: '/api/checkout',
  summary: "Where an order goes unless it says otherwise: the company's address, when that is complete",
  access: 'ordering',
  input: Nothing,
  output: object({ address: nullable(StoredAddress), reverse_charge: boolean() }),
});

export const createOrder = endpoint({
  method: 'POST',
  path: '/api/order/create',
  summary: 'Places an order. A changed price answers 409 with the current `lines`; one on request makes the order wait',
  access: 'ordering',
  idempotent: true,
  input: object({
    /** Each consumes the cart line with its id; 409 if that has been changed or removed. */
    lines: optional(list(LineDraft, MAX_LINES)),
    /** In place of `lines`. */
    items: optional(list(OrderItem, MAX_LINES)),
    customer_name: requiredText(200, 'Vul a.u.b. de klantnaam in'),
    preferred_delivery_date: optional(nullable(Day)),
    comment: optional(text(2000)),
    delivery_method: optional(DeliveryMethod),
    /** The company's own, unless given. */
    delivery_address: optional(nullable(Address)),
    /** The sum of the items, with or without the charges. */
    totalPrice: optional(Euros),
    /** With the charges, without VAT. If the server's differs, it answers 409. */
    expected_subtotal_cents: ExpectedTotal,
    /** A lead's id; 0 for none, -1 for one that is not in the portal. */
    lead: optional(nullable(oneOf([whole(-1, 2 ** 31 - 1), ById]))),
  }),
  output: object({ id: integer(), number: string(), on_request: optional(boolean()) }),
});

/** In pieces. What is sent is also made. */
export const Progress = object({ total: integer(), made: integer(), sent: integer() });
export type Progress = Infer<typeof Progress>;

export const OrderRow = object({
  id: integer(),
  number: string(),
  status: string(),
  /** The supplier's own word for the status, which is shown instead when there is one. */
  status_isp: nullable(string()),
  order_id_isp: nullable(string()),
  delivery_date_isp: nullable(string()),
  delivery_condition: nullable(string()),
  invoice_number: nullable(string()),
  delivery_method: DeliveryMethod,
  delivery_address: nullable(StoredAddress),
  preferred_delivery_date: nullable(string()),
  /** Whether the dealer can still cancel it. */
  cancellable: boolean(),
  created_at: string(),
  approved_at: nullable(string()),
  dealer_name: string(),
  customer_name: string(),
  comment: string(),
  imported: boolean(),
  /** How often the sales desk has changed its lines or charges. */
  revision: integer(),
  /** Null until the workshop has scanned a piece. */
  progress: nullable(Progress),
  /** In working days, and the day that those gave when it became 'Nieuw'. */
  lead_days: nullable(integer()),
  earliest_delivery_date: nullable(string()),
  /** Something has no price yet. There is no total then: the amounts are those of the rest. */
  on_request: boolean(),
  /** With the charges, without VAT, in euros. */
  total_price: number(),
  /** The VAT is the dealer's to declare, so the order bears 0%. */
  reverse_charge: boolean(),
  /** With reverse charge: as it was when the order was placed. */
  dealer_vat_number: nullable(string()),
  totals: TotalsShape,
});
export type OrderRow = Infer<typeof OrderRow>;

export const OrderDetails = object({
  ...OrderRow.schema,
  order_items: array(Line),
  charges: array(Charge),
  /** Oldest first. */
  revisions: array(Revision),
  /** The last one, while something is on request. */
  price_request: nullable(PriceRequest),
  /** What the order becomes if the dealer accepts that one's prices. */
  offered: nullable(object({ lines: array(Line), charges: array(Charge), totals: TotalsShape })),
  /** The statuses that it has had, oldest first. */
  history: array(object({ status: string(), created_at: string() })),
  leads: array(object({ id: integer(), name: string(), status: string(), created_at: string() })),
  assembly_id: nullable(integer()),
  assembly_user: nullable(
    object({ first_name: string(), last_name: string(), email: string(), phone_number: string() }),
  ),
});
export type OrderDetails = Infer<typeof OrderDetails>;

/** What a dealer reads. */
export const FullOrder = object({
  ...OrderDetails.schema,
  /** An order knows its customer by one name, which stands here whole. */
  customer: object({ first_name: string() }),
  isp: pick(OrderRow, ['status_isp', 'order_id_isp', 'delivery_date_isp', 'delivery_condition', 'invoice_number']),
  order_items: array(object({ ...Item.schema, created_at: string() })),
});
export type FullOrder = Infer<typeof FullOrder>;

export const OrderQuery = object({ ...listQuery, status: optional(enums(ORDER_STATUSES)) });
export type OrderQuery = Infer<typeof OrderQuery>;

export const listOrders = endpoint({
  method: 'GET',
  path: '/api/order',
  summary: "The company's orders; sorts by created_at, number, customer_name, status, total_price or approved_at",
  access: 'ordering',
  input: object({
    ...OrderQuery.schema,
    /** False leaves out each order's lines, charges, leads and history. */
    details: optional(Flag),
  }),
  output: paged(object({ ...partial(FullOrder).schema, ...OrderRow.schema })),
});

export const getOrder = endpoint({
  method: 'GET',
  path: '/api/order/:id',
  summary: 'One order with its lines',
  access: 'ordering',
  input: ById,
  output: FullOrder,
});

export const cancelOrder = endpoint({
  method: 'POST',
  path: '/api/order/:id/cancel',
  summary: 'Cancels an order that is not yet confirmed; after that it answers 409',
  access: 'ordering',
  input: ById,
  output: FullOrder,
});

export const askOrderPrice = endpoint({
  method: 'POST',
  path: '/api/order/:id/price-request',
  summary: 'Asks the sales desk for the prices that are on request. Placing an order does that by itself',
  access: 'ordering',
  input: ById,
  output: FullOrder,
});

export const decideOrderPrice = endpoint({
  method: 'POST',
  path: '/api/order/:id/price-decision',
  summary: "Accepts or declines the sales desk's prices, which places or cancels an order that waits for them",
  access: 'ordering',
  input: object({ ...Decision.schema, expected_subtotal_cents: ExpectedTotal }),
  output: FullOrder,
});

export const duplicateOrder = endpoint({
  method: 'POST',
  path: '/api/order/:id/duplicate',
  summary: "Copies an order's lines into the cart at today's prices; not for an imported order",
  access: 'ordering',
  idempotent: true,
  input: ById,
  output: CartLines,
});

export const getOrderPdf = endpoint({
  method: 'GET',
  path: '/api/order/:id/pdf',
  summary: "An order's confirmation, at purchase prices",
  access: 'ordering',
  slow: true,
  input: ById,
  output: Download,
});

export const exportOrders = endpoint({
  method: 'GET',
  path: '/api/order-export',
  summary: 'All pages of the list of orders, as a spreadsheet',
  access: 'ordering',
  slow: true,
  input: object({ ...OrderQuery.schema, format: optional(enums(['xlsx', 'csv'])) }),
  output: Download,
});
