import { boolean, enums, integer, nullable, object, optional, string } from 'superstruct';
import { editing } from '../edits.ts';
import { endpoint } from '../endpoint.ts';
import { Id, list, opaque, requiredText } from '../fields.ts';
import { MAX_LINES } from '../limits.ts';
import { LineChange, LineDraft, LineId } from '../line.ts';
import { Item } from '../orders/item.ts';
import { Quote } from './quote.ts';
import { basedOn } from './quote-changes.ts';

const onQuote = { path: '/api/quotation/:id/lines', access: 'quotes', output: Quote } as const;

export const addQuoteLines = endpoint({
  ...onQuote,
  method: 'POST',
  summary: 'Adds lines to a quote, all or none. An id that it already has changes nothing',
  input: object({ id: Id, ...basedOn, lines: list(LineDraft, MAX_LINES), ...editing }),
});

export const changeQuoteLines = endpoint({
  ...onQuote,
  method: 'PATCH',
  summary: "Changes the given fields of a quote's lines, all or none",
  input: object({ id: Id, ...basedOn, lines: list(LineChange, MAX_LINES) }),
});

export const removeQuoteLines = endpoint({
  ...onQuote,
  method: 'DELETE',
  summary: 'Removes the lines with these ids from a quote, or without `ids` all of them',
  // `base.lines` are the lines as the caller read them. One that has changed since answers 409.
  input: object({ id: Id, ...basedOn, ids: optional(list(LineId, MAX_LINES)), ...editing }),
});

// The calls below do the same for one line, which they find by its id alone.

/** An object, or that object as JSON text. */
const Embedded = opaque<object | string>();

export const saveQuoteItem = endpoint({
  method: 'POST',
  path: '/api/quotation/order-item',
  summary:
    'Adds a line to a quote, or with `order_line_id` replaces it. `localStorageData` is a line, an order item or a saved configuration',
  access: 'quotes',
  input: object({
    order_id: Id,
    order_line_id: optional(nullable(LineId)),
    product_type: requiredText(100),
    localStorageData: Embedded,
  }),
  output: object({ quoteId: integer(), id: string() }),
});

const QuoteItem = object({ ...Item.schema, order_id: integer() });

export const getQuoteItem = endpoint({
  method: 'GET',
  path: '/api/quotation/order-item/:id',
  summary: 'One line of a quote',
  access: 'quotes',
  input: object({ id: LineId }),
  output: QuoteItem,
});

export const changeQuoteItem = endpoint({
  method: 'PUT',
  path: '/api/quotation/order-item/:id',
  summary: 'Changes the given fields of one line of a quote',
  access: 'quotes',
  input: LineChange,
  output: QuoteItem,
});

export const updateOrderLine = endpoint({
  method: 'POST',
  path: '/api/order-line/update',
  summary: 'Changes or duplicates the line of a quote that `product` holds',
  access: 'quotes',
  input: object({ action: enums(['update', 'duplicate']), product: Embedded }),
  output: object({ duplicated: boolean(), id: string() }),
});

export const deleteOrderLine = endpoint({
  method: 'POST',
  path: '/api/order-line/delete/:id',
  summary: 'Removes one line of a quote',
  access: 'quotes',
  input: object({ id: LineId }),
  output: Quote,
});
