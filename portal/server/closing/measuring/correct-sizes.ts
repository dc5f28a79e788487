import type * as api from '../../../../shared/api/closing/measuring.ts';
import type { InputOf } from '../../../../shared/api/endpoint.ts';
import type { Line } from '../../../../shared/api/line.ts';
import { billTotals, totalOn } from '../../../../shared/pricing/bill.ts';
import type { CompanyActor } from '../../core/actor.ts';
import { lock } from '../../core/db/transaction.ts';
import { invalid, invalidFields } from '../../core/http/errors.ts';
import { record } from '../../core/record.ts';
import type { Services } from '../../core/services.ts';
import { pricesChanged } from '../../lines/accept-lines.ts';
import { refusalOf } from '../../lines/charges.ts';
import { pricingFor } from '../../lines/pricing.ts';
import { replaceBill } from '../../orders/order-lines.ts';
import { dropRequest } from '../../requests/ask.ts';
import { customerTotals, followSale, loadSale, presentMeasuring, requireWaiting } from './read-measuring.ts';
import { texts } from './texts.ts';
import { type Attempt, correctedBill, trySizes } from './try-sizes.ts';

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
  const pricing = await pricingFor(tx, actor);
  const attempt = trySizes(pricing, sale, input.line_id, input.answers);
  const { current } = attempt;
  const line = acceptedLine(attempt, input);
  const { quantity = current.quantity } = input;
  const bill = await correctedBill(tx, pricing, sale, { ...attempt, line }, quantity);
  const refusal = refusalOf(bill);
  if (refusal) throw invalid('answers', refusal);

  const corrected = { ...sale, ...bill };
  await replaceBill(tx, id, bill);
  await followSale(tx, corrected);
  await dropRequest(tx, actor, { kind: 'order', id }, bill);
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
      subtotal_cents: totalOn(billTotals(bill, 'purchase_cents'), 'purchase_cents'),
      total_cents: totalOn(customerTotals(corrected), 'consumer_cents'),
    },
  });
  return presentMeasuring(tx, await loadSale(tx, actor.company.id, id));
}
