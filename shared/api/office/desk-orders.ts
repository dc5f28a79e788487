import { array, enums, type Infer, integer, nullable, object, optional } from 'superstruct';
import { ORDER_STATUSES } from '../../orders/status.ts';
import { editing } from '../edits.ts';
import { endpoint } from '../endpoint.ts';
import { ById, Day, Download, Id, paged, periodQuery, text } from '../fields.ts';
import { OrderDetails, OrderQuery, OrderRow } from '../orders/orders.ts';

/** Orders in one of the workshop's documents. */
export const MAX_SHEETS = 50;

const Status = enums(ORDER_STATUSES);

export const DeskQuery = object({ ...OrderQuery.schema, ...periodQuery, company_id: optional(Id) });
export type DeskQuery = Infer<typeof DeskQuery>;

/** The orders of a list; with `ids`, such as `12,15`, only those. */
export const Selection = object({
  ...DeskQuery.schema,
  ids: optional(text(2000, (ids) => /^\d{1,9}(,\d{1,9})*$/.test(ids) || "Geef id's met komma's ertussen.")),
});
export type Selection = Infer<typeof Selection>;

export const DeskOrder = object({ ...OrderDetails.schema, company_id: integer(), next_statuses: array(Status) });
export type DeskOrder = Infer<typeof DeskOrder>;

export const listDeskOrders = endpoint({
  method: 'GET',
  path: '/api/admin/orders',
  summary: "Every dealer's orders; a search also finds the dealer's name",
  access: 'admin',
  input: DeskQuery,
  output: paged(OrderRow),
});

export const getDeskOrder = endpoint({
  method: 'GET',
  path: '/api/admin/orders/:id',
  summary: "Any dealer's order, with the statuses that it can go to",
  access: 'admin',
  input: ById,
  output: DeskOrder,
});

const Word = optional(nullable(text(100)));

export const updateDeskOrder = endpoint({
  method: 'PATCH',
  path: '/api/admin/orders/:id',
  summary: 'Sets the status and the supplier block, and tells the dealer. Only the fields given change',
  access: 'admin',
  input: object({
    id: Id,
    status: optional(Status),
    /** The status that the user saw. If someone else has changed it since, the answer is 409. */
    seen_status: optional(text(100)),
    status_isp: Word,
    order_id_isp: Word,
    delivery_date_isp: optional(nullable(Day)),
    delivery_condition: Word,
    invoice_number: Word,
    ...editing,
  }),
  output: DeskOrder,
});

export const getDeskConfirmation = endpoint({
  method: 'GET',
  path: '/api/admin/orders/:id/pdf',
  summary: 'The confirmation that the dealer has',
  access: 'admin',
  slow: true,
  input: ById,
  output: Download,
});

export const getProductionSheet = endpoint({
  method: 'GET',
  path: '/api/admin/orders/:id/production-sheet',
  summary:
    'A sheet per piece, with its drawing and cut list and without prices; 409 for an order that must not be made',
  access: 'admin',
  slow: true,
  input: ById,
  output: Download,
});

export const getProductionSheets = endpoint({
  method: 'GET',
  path: '/api/admin/production-sheets',
  summary: 'The production sheets of a list of orders in one PDF, without those that must not be made',
  access: 'workshop',
  slow: true,
  input: Selection,
  output: Download,
});

export const exportDeskOrders = endpoint({
  method: 'GET',
  path: '/api/admin/order-export',
  summary: "All pages of the list of every dealer's orders, as a spreadsheet",
  access: 'admin',
  slow: true,
  input: object({ ...DeskQuery.schema, format: optional(enums(['xlsx', 'csv'])) }),
  output: Download,
});

export const exportDeskLines = endpoint({
  ...exportDeskOrders,
  path: '/api/admin/order-line-export',
  summary: 'The same orders with a row for each line and charge, and how its price comes about',
});
