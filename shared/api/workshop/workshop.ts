import { array, enums, type Infer, integer, nullable, object, optional, pick, string } from 'superstruct';
import { PIECE_STATES } from '../../orders/progress.ts';
import { LABEL_FORMATS, type LabelFormatName, PER_SHEET } from '../../workshop/labels.ts';
import { endpoint } from '../endpoint.ts';
import { ById, Download, Id, listQuery, paged, requiredText, whole } from '../fields.ts';
import { MAX_LINES, MAX_QUANTITY } from '../limits.ts';
import { DeskQuery, Selection } from '../office/desk-orders.ts';
import { OrderRow, Progress } from '../orders/orders.ts';
import { CutMaterial } from './materials.ts';

/** In one PDF. */
export const MAX_LABELS = 1000;

const State = enums(PIECE_STATES);
const PieceNumber = whole(1, MAX_LINES * MAX_QUANTITY);
const Code = requiredText(300, 'Scan of typ de code van een etiket.');

export const WorkRow = object({
  ...pick(OrderRow, ['id', 'number', 'status', 'dealer_name', 'customer_name', 'delivery_method', 'revision']).schema,
  /** The expected day of delivery. */
  due_date: nullable(string()),
  progress: Progress,
});
export type WorkRow = Infer<typeof WorkRow>;

/** One with a packing slip. */
const Delivery = object({ number: integer(), count: integer(), day: nullable(string()) });
export type Delivery = Infer<typeof Delivery>;

export const WorkOrder = object({
  ...WorkRow.schema,
  deliveries: array(Delivery),
  /** Pieces that were scanned as sent, and are on no packing slip yet. */
  loose: integer(),
});
export type WorkOrder = Infer<typeof WorkOrder>;

export const Piece = object({
  number: integer(),
  code: string(),
  state: State,
  title: string(),
  reference: string(),
  sizes: string(),
  /** Null where none were frozen. */
  materials: nullable(array(CutMaterial)),
});
export type Piece = Infer<typeof Piece>;

export const listWork = endpoint({
  method: 'GET',
  path: '/api/admin/workshop',
  summary: 'The orders that are still to be made or sent, with how far they are',
  access: 'workshop',
  input: DeskQuery,
  output: paged(WorkRow),
});

export const getWork = endpoint({
  method: 'GET',
  path: '/api/admin/orders/:id/work',
  summary: "An order's progress and deliveries",
  access: 'workshop',
  input: ById,
  output: WorkOrder,
});

export const listPieces = endpoint({
  method: 'GET',
  path: '/api/admin/orders/:id/pieces',
  summary: "An order's pieces, each with its code and cut list",
  access: 'workshop',
  input: object({ id: Id, page: listQuery.page, per_page: listQuery.per_page }),
  output: paged(Piece),
});

export const Scan = object({
  piece: Piece,
  /** Its state before this scan. */
  was: State,
  order: WorkOrder,
});
export type Scan = Infer<typeof Scan>;

export const scanPiece = endpoint({
  method: 'POST',
  path: '/api/admin/scans',
  summary: "Marks a piece made or sent, and the order's status follows. Twice is once; 409 for an outdated label",
  access: 'workshop',
  input: object({
    /** As it stands on the label, or the whole address in its QR code. */
    code: Code,
    /** Without it the piece is only looked up. */
    state: optional(State),
    /** The state that the user saw. With it the piece can also go back; if it has another by now, the answer is 409. */
    seen: optional(State),
  }),
  output: Scan,
});

export const closeDelivery = endpoint({
  method: 'POST',
  path: '/api/admin/orders/:id/deliveries',
  summary: 'Puts the pieces that were sent since the last packing slip on a new one, and tells the dealer',
  access: 'workshop',
  input: ById,
  output: WorkOrder,
});

const slip = { method: 'GET', slow: true, input: object({ id: Id, number: Id }), output: Download } as const;

export const getDeskSlip = endpoint({
  ...slip,
  path: '/api/admin/orders/:id/deliveries/:number',
  summary: "A delivery's packing slip",
  access: 'workshop',
});

export const getCutList = endpoint({
  method: 'GET',
  path: '/api/admin/cut-list',
  summary: 'What to cut for a list of orders, by part, colour and length; a PDF unless `format` says otherwise',
  access: 'workshop',
  slow: true,
  input: object({ ...Selection.schema, format: optional(enums(['pdf', 'xlsx', 'csv'])) }),
  output: Download,
});

export const getLabels = endpoint({
  method: 'GET',
  path: '/api/admin/labels',
  summary: 'A label for each piece of a list of orders, for a label printer or on A4 sheets',
  access: 'workshop',
  slow: true,
  input: object({
    ...Selection.schema,
    format: optional(enums(Object.keys(LABEL_FORMATS) as LabelFormatName[])),
    /** Only these pieces of each order. */
    from: optional(PieceNumber),
    to: optional(PieceNumber),
    /** Labels that are gone from the first sheet. */
    skip: optional(whole(0, PER_SHEET - 1)),
  }),
  output: Download,
});

export const listDeliveries = endpoint({
  method: 'GET',
  path: '/api/order/:id/deliveries',
  summary: "The deliveries of one's own order",
  access: 'ordering',
  input: ById,
  output: array(Delivery),
});

export const getSlip = endpoint({
  ...slip,
  path: '/api/order/:id/deliveries/:number',
  summary: "The packing slip of one of an order's deliveries",
  access: 'ordering',
});

export const findPiece = endpoint({
  method: 'GET',
  path: '/api/piece/:code',
  summary: "Where a label leads a dealer or a fitter: the page of one's own order or assembly order",
  access: 'assembly',
  input: object({ code: Code }),
  output: object({ path: string() }),
});
