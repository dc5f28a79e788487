import { array, type Infer, object, optional } from 'superstruct';
import { Charge } from '../charge.ts';
import { endpoint } from '../endpoint.ts';
import { list, Nothing } from '../fields.ts';
import { MAX_LINES } from '../limits.ts';
import { Line, LineChange, LineDraft, LineId } from '../line.ts';

/** Every cart call answers with the whole cart, so a tab also learns what other tabs did. */
export const CartLines = object({
  lines: array(Line),
  /** For an order that is delivered, and for one that is picked up. */
  charges: array(Charge),
  pickup_charges: array(Charge),
});
export type CartLines = Infer<typeof CartLines>;

export const getCart = endpoint({
  method: 'GET',
  path: '/api/cart',
  summary: "The user's cart, checked and priced against the live catalogue",
  access: 'ordering',
  input: Nothing,
  output: CartLines,
});

export const addCartLines = endpoint({
  method: 'POST',
  path: '/api/cart/lines',
  summary: 'Adds lines, all or none. An id that was added before changes nothing; equal parts merge',
  access: 'ordering',
  input: object({ lines: list(LineDraft, MAX_LINES) }),
  output: CartLines,
});

export const changeCartLines = endpoint({
  method: 'PATCH',
  path: '/api/cart/lines',
  summary: 'Changes the given fields of lines, all or none',
  access: 'ordering',
  input: object({ lines: list(LineChange, MAX_LINES) }),
  output: CartLines,
});

export const removeCartLines = endpoint({
  method: 'DELETE',
  path: '/api/cart/lines',
  summary: 'Removes the lines with these ids, or without `ids` all of them',
  access: 'ordering',
  input: object({ ids: optional(list(LineId, MAX_LINES)) }),
  output: CartLines,
});
