import { array, boolean, type Infer, integer, nullable, object, optional, pick, string } from 'superstruct';
import { Charge } from '../charge.ts';
import { endpoint } from '../endpoint.ts';
import { Cents, ExpectedTotal, Id, list, requiredText, TotalsShape, whole } from '../fields.ts';
import { MAX_LINES, MAX_REMARK } from '../limits.ts';
import { Line, LineDraft, LineId } from '../line.ts';
import { getProduct, listProducts } from '../lines/products.ts';
import { Revision, RevisionChange } from '../orders/revision.ts';
import { RequestItem } from '../requests/requests.ts';

export const MAX_DESK_CHARGES = 20;
export const MAX_CHARGE_LABEL = 100;

/** Not a `LineId`: a line that was split after measuring has an id of the server's. */
const Key = requiredText(100);

export const ProposedLine = object({
  ...pick(LineDraft, ['product', 'answers', 'part', 'quantity', 'reference', 'remark']).schema,
  id: Key,
});
export type ProposedLine = Infer<typeof ProposedLine>;

export const ProposedCharge = object({
  id: LineId,
  label: requiredText(MAX_CHARGE_LABEL),
  reason: requiredText(MAX_REMARK),
  /** What the dealer pays, without VAT; below zero it is a credit. */
  cents: whole(-10_000_000_000, 10_000_000_000),
});
export type ProposedCharge = Infer<typeof ProposedCharge>;

/** What is to change. All that it does not name stays as it is. */
export const Proposal = object({
  id: Id,
  /** The order's, as it was shown. If a colleague has made another since, the answer is 409. */
  revision: whole(0, 2 ** 31 - 1),
  /** A line with a new id is added. */
  lines: optional(list(ProposedLine, MAX_LINES)),
  charges: optional(list(ProposedCharge, MAX_DESK_CHARGES)),
  /** Ids of lines, and keys of charges that the sales desk has added. */
  removed: optional(list(Key, MAX_LINES + MAX_DESK_CHARGES)),
  /** List prices without VAT, for what a trial gives as `asked`. */
  prices: optional(list(object({ key: Key, list_cents: Cents, net: optional(boolean()) }), 2 * MAX_LINES)),
});
export type Proposal = Infer<typeof Proposal>;

export const Trial = object({
  lines: array(Line),
  charges: array(Charge),
  totals: TotalsShape,
  changes: array(RevisionChange),
  /** What the catalogue has on request, with the price that the proposal gives it. */
  asked: array(
    object({
      ...pick(RequestItem, ['key', 'kind', 'label', 'reason', 'list_cents', 'net']).schema,
      discount_basis_points: integer(),
    }),
  ),
  /** Why it cannot be saved like this. */
  problem: nullable(string()),
});
export type Trial = Infer<typeof Trial>;

export const tryRevision = endpoint({
  method: 'POST',
  path: '/api/admin/orders/:id/revisions/try',
  summary: 'What an order would be and cost after a change. It stores nothing',
  access: 'admin',
  input: Proposal,
  output: Trial,
});

export const reviseOrder = endpoint({
  method: 'POST',
  path: '/api/admin/orders/:id/revisions',
  summary: "Changes an order's lines and charges as its next revision, and tells the dealer; 409 once it is being made",
  access: 'admin',
  idempotent: true,
  input: object({ ...Proposal.schema, reason: requiredText(MAX_REMARK), expected_subtotal_cents: ExpectedTotal }),
  output: pick(Revision, ['number']),
});

export const priceRevisedLine = endpoint({
  method: 'POST',
  path: '/api/admin/orders/:id/revisions/price',
  summary: 'One line as it would stand in this order, for the configurator',
  access: 'admin',
  input: object({ id: Id, line: ProposedLine }),
  output: Line,
});

export const listDeskProducts = endpoint({ ...listProducts, path: '/api/admin/products', access: 'admin' });
export const getDeskProduct = endpoint({ ...getProduct, path: '/api/admin/products/:slug', access: 'admin' });
