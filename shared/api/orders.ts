import { array, boolean, type Infer, integer, nullable, number, object, optional, string, union } from 'superstruct';
import { endpoint } from './endpoint.ts';
import { ById, Day, Euros, Id, ListQuery, list, paged, Quantity, requiredText, TotalsShape, text } from './fields.ts';
import { MAX_LINES, MAX_REFERENCE, MAX_REMARK } from './limits.ts';
import { Line, LineId } from './line.ts';

const Value = optional(nullable(union([number(), string()])));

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
    list(object({ featureCode: optional(string()), title: optional(string()), value: Value, optionCode: Value }), 1000),
  ),
  part_id: Value,
});
export type OrderItem = Infer<typeof OrderItem>;

/** A cart line in the form that `order/create` takes. */
export function toOrderItem(line: Line): OrderItem {
  const answers = Object.entries(line.answers).map(([featureCode, value]) =>
    typeof value === 'number' ? { featureCode, value } : { featureCode, value, optionCode: value },
  );
  return {
    id: line.id,
    product_type: line.product,
    price: line.purchase_cents === null ? null : line.purchase_cents / 100,
    reference: line.reference,
    remark: line.remark,
    quantity: line.quantity,
    options: line.part?.length_mm ? [{ title: 'Lengte', value: line.part.length_mm }] : answers,
    part_id: line.part?.code,
  };
}

export const createOrder = endpoint({
  method: 'POST',
  path: '/api/order/create',
  summary: 'Places an order. A changed price answers 409 with the current `lines`',
  access: 'ordering',
  idempotent: true,
  input: object({
    items: list(OrderItem, MAX_LINES),
    customer_name: requiredText(200, 'Vul a.u.b. de klantnaam in'),
    preferred_delivery_date: optional(nullable(Day)),
    comment: optional(text(2000)),
    totalPrice: optional(Euros),
    lead: optional(nullable(union([Id, ById]))),
  }),
  output: object({ id: integer(), number: string() }),
});

export const OrderRow = object({
  id: integer(),
  number: string(),
  status: string(),
  status_isp: nullable(string()),
  created_at: string(),
  approved_at: nullable(string()),
  dealer_name: string(),
  customer_name: string(),
  comment: string(),
  imported: boolean(),
  /** Without VAT, in euros. */
  total_price: number(),
  totals: TotalsShape,
});
export type OrderRow = Infer<typeof OrderRow>;

export const OrderDetails = object({ ...OrderRow.schema, order_items: array(Line) });
export type OrderDetails = Infer<typeof OrderDetails>;

export const listOrders = endpoint({
  method: 'GET',
  path: '/api/order',
  summary: "The company's orders; sorts by created_at, number, customer_name, status, total_price or approved_at",
  access: 'ordering',
  input: ListQuery,
  output: paged(OrderRow),
});

export const getOrder = endpoint({
  method: 'GET',
  path: '/api/order/:id',
  summary: 'One order with its lines',
  access: 'ordering',
  input: ById,
  output: OrderDetails,
});
