import type * as api from '../../../../shared/api/closing/measuring.ts';
import type { InputOf } from '../../../../shared/api/endpoint.ts';
import { MAX_LINES } from '../../../../shared/api/limits.ts';
import type { Line } from '../../../../shared/api/line.ts';
import type { CompanyActor } from '../../core/actor.ts';
import { lock } from '../../core/db/transaction.ts';
import { invalid, invalidFields } from '../../core/http/errors.ts';
import { record } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import { pricesChanged } from '../../lines/accept-lines.ts';
import { pricingFor } from '../../lines/pricing.ts';
import { purchaseTotal, replaceOrderLines } from '../../orders/order-lines.ts';
import { customerTotal, loadSale, presentMeasuring, requireWaiting, SPLIT_MARK } from './read-measuring.ts';
import { texts } from './texts.ts';
import { type Attempt, trySizes } from './try-sizes.ts';

type Input = InputOf<typeof api.correctSizes>;

function acceptedLine({ line, fields, problem, current }: Attempt, { answers, expected_cents }: Input): Line {
  const errors = fields.flatMap(({ code, error }) => (error ? [[`answers.${code}`, [error]]] : []));
  if (!line) throw problem ? invalid('answers', problem) : invalidFields(Object.fromEntries(errors));
  const isStray = (code: string): boolean =>
    ![line, current].some((kept) => String(kept.answers[code]) === String(answers[code]));
  const stray = Object.keys(answers).find(isStray);
  if (stray !== undefined) throw invalid(`answers.${stray}`, texts.onlySizes);
  if (expected_cents !== undefined && expected_cents !== line.consumer_cents)
    throw pricesChanged([line], 'consumer_cents');
  return line;
}

/** Call it in a transaction. */
export async function correctSizes(tx: Services, actor: CompanyActor, input: Input): Promise<api.Measuring> {
  const { id } = input;
  await lock(tx, `order ${id}`);
  const sale = await loadSale(tx, actor.company.id, id);
  requireWaiting(sale, input.version);
  const attempt = trySizes(await pricingFor(tx, actor), sale, input.line_id, input.answers);
  const { current, signed } = attempt;
  const line = acceptedLine(attempt, input);
  const { quantity = current.quantity } = input;
  if (quantity > current.quantity) throw invalid('quantity', texts.tooMany(current.quantity));
  const rest = { ...current, quantity: current.quantity - quantity };
  const split = { ...line, quantity, id: `${signed.id}${SPLIT_MARK}${sale.lines.length}` };
  const lines = sale.lines.flatMap((other) => (other !== current ? other : rest.quantity ? [rest, split] : line));
  if (lines.length > MAX_LINES) throw invalid('quantity', texts.full);

  const subtotal_cents = purchaseTotal(lines);
  const total_cents = customerTotal({ ...sale, lines });
  await replaceOrderLines(tx, id, lines);
  await tx.db.updateTable('closings').set({ total_cents }).where('order_id', '=', id).execute();
  const changed = Object.entries(line.answers).filter(([code, answer]) => current.answers[code] !== answer);
  await record(tx, actor, {
    action: 'quote.sizes_corrected',
    subject_id: sale.quote.id,
    company_id: actor.company.id,
    details: {
      order_id: id,
      line_id: current.id,
      quantity,
      answers: Object.fromEntries(changed),
      subtotal_cents,
      total_cents,
    },
  });
  return presentMeasuring(await loadSale(tx, actor.company.id, id));
}
