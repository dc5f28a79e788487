import { array, integer, nullable, object, optional, string } from 'superstruct';
import { Charge } from '../charge.ts';
import { MeasuredLine, MeasureField } from '../closing/measuring.ts';
import { endpoint } from '../endpoint.ts';
import { Cents, ExpectedTotal, Id, Quantity, requiredText, TotalsShape } from '../fields.ts';
import { AnswersShape } from '../line.ts';
import { AssemblyOrder } from './assembly-order.ts';

const sized = { id: Id, line_id: requiredText(100), answers: AnswersShape };
const resized = { answers: AnswersShape, changes: MeasuredLine.schema.changes };

export const tryReplacement = endpoint({
  method: 'POST',
  path: '/api/assembly/:id/replacement/try',
  summary: 'What a line of an assembly order would be and cost with these sizes. It stores nothing',
  access: 'ordering',
  input: object({ ...sized, quantity: optional(Quantity) }),
  /** Without an `order`, a field's error or else `problem` says why. */
  output: object({
    fields: array(MeasureField),
    /** Null too while its price is on request. */
    line: nullable(object({ ...resized, purchase_cents: integer() })),
    /** What would be ordered, for `quantity` pieces or else one. */
    order: nullable(object({ ...resized, charges: array(Charge), totals: TotalsShape })),
    problem: nullable(string()),
  }),
});

export const orderReplacement = endpoint({
  method: 'POST',
  path: '/api/assembly/:id/replacement',
  summary: "Orders a line that does not fit again, with new sizes and at today's purchase price",
  access: 'ordering',
  idempotent: true,
  input: object({
    ...sized,
    quantity: Quantity,
    /** The purchase price per unit that the user saw. */
    expected_cents: optional(Cents),
    expected_subtotal_cents: ExpectedTotal,
  }),
  output: AssemblyOrder,
});
