import type * as api from '../../../shared/api/assembly/replacements.ts';
import { newId } from '../../../shared/api/client.ts';
import { customerName } from '../../../shared/api/customers/customers.ts';
import type { InputOf, OutputOf } from '../../../shared/api/endpoint.ts';
import type { Line } from '../../../shared/api/line.ts';
import { replaceable } from '../../../shared/assembly/status.ts';
import { compared } from '../../../shared/lines/compare.ts';
import { resize } from '../../../shared/lines/resize.ts';
import { billTotals } from '../../../shared/pricing/bill.ts';
import { lineName } from '../../../shared/text/names.ts';
import type { CompanyActor } from '../core/actor.ts';
import { conflict, found, invalid, notFound } from '../core/http/errors.ts';
import type { Services } from '../core/services.ts';
import { acceptLines } from '../lines/accept-lines.ts';
import { acceptBill, chargesOf, refusalOf } from '../lines/charges.ts';
import { type Pricing, priceLine } from '../lines/price-line.ts';
import { pricingFor } from '../lines/pricing.ts';
import { placeOrder } from '../orders/place-order.ts';
import { findOrder, toOrderRow } from '../orders/read-orders.ts';
import { closeAsReplaced, openMisfits } from './misfits.ts';
import { jobLines } from './read-job.ts';
import { changeJob, findJob, isDealerOf, type Job, requireMayBecome, UNPLANNED, withJob } from './stored-job.ts';
import { tellPartner } from './tell.ts';
import { news, texts } from './texts.ts';

type Sizes = InputOf<typeof api.tryReplacement>;
type Trial = OutputOf<typeof api.tryReplacement>;

/** A dealer who only fits this one for another company must not get at its prices. */
async function lineOf(services: Services, actor: CompanyActor, job: Job, lineId: string): Promise<Line> {
  if (!isDealerOf(actor, job)) throw notFound();
  const line = (await jobLines(services, job)).find(({ id }) => id === lineId);
  const { purchase_vat_percent, consumer_vat_percent } = actor.company.terms;
  const unpriced = { purchase_cents: null, consumer_cents: null, purchase_vat_percent, consumer_vat_percent };
  return { ...found(line, texts.lineGone), ...unpriced };
}

/** A replacement is an order of its own, and so bears the charges of one: a set-up is done again. */
function attempt(pricing: Pricing, old: Line, { answers: given, quantity = 1 }: Sizes, delivered: boolean): Trial {
  const refused = (fields: Trial['fields'], problem: string | null): Trial => ({
    fields,
    line: null,
    order: null,
    problem,
  });
  const engine = pricing.catalogue.products.get(old.product)?.engine;
  if (!engine) return refused([], texts.noSizes);
  const { fields, answers } = resize(engine, old, given);
  if (!answers) return refused(fields, fields.some(({ error }) => error) ? null : texts.noSizes);
  const fresh = priceLine(pricing, { ...old, answers, quantity });
  const bill = { lines: [fresh], charges: chargesOf(pricing, [fresh], delivered) };
  const problem = fresh.makeable ? refusalOf(bill) : fresh.notice;
  if (problem !== null) return refused(fields, problem);
  const { purchase_cents } = fresh;
  const resized = { answers, changes: compared(fresh, old).changes };
  return {
    fields,
    line: purchase_cents === null ? null : { ...resized, purchase_cents },
    order: { ...resized, charges: bill.charges, totals: billTotals(bill, 'purchase_cents') },
    problem,
  };
}

export async function tryReplacement(services: Services, actor: CompanyActor, input: Sizes): Promise<Trial> {
  const job = await findJob(services, actor, input.id);
  const old = await lineOf(services, actor, job, input.line_id);
  const { delivery_method } = await findOrder(services, job.company_id, job.order_id);
  return attempt(await pricingFor(services, actor), old, input, delivery_method === 'delivery');
}

/** Places an order of one line, which is delivered like the first. The customer's total does not change. */
export function replaceLine(
  services: Services,
  actor: CompanyActor,
  input: InputOf<typeof api.orderReplacement>,
): Promise<void> {
  const { id, line_id, quantity, expected_cents } = input;
  return withJob(services, actor, id, async (tx, job) => {
    const old = await lineOf(tx, actor, job, line_id);
    requireMayBecome(job, 'measuring_error');
    const fitting = { order_items: await jobLines(tx, job), misfits: await openMisfits(tx, job) };
    const wrong = replaceable(fitting).find((line) => line.id === line_id);
    if (!wrong) throw conflict(texts.noMisfit);
    if (quantity > wrong.quantity - wrong.replaced) throw conflict(texts.left(wrong.quantity - wrong.replaced));

    const pricing = await pricingFor(tx, actor);
    const { delivery_method, delivery_address } = toOrderRow(await findOrder(tx, job.company_id, job.order_id));
    const delivered = delivery_method === 'delivery';
    const { order: line, fields, problem } = attempt(pricing, old, input, delivered);
    const refused = fields.find(({ error }) => error);
    if (!line) throw invalid('answers', refused ? `${refused.title}: ${refused.error}` : (problem ?? texts.noSizes));
    if (line.changes.length === 0) throw invalid('answers', texts.sameSizes);
    const draft = { ...old, id: newId(), answers: line.answers, quantity, expected_cents };
    const lines = await acceptLines(pricing, [draft], { basis: 'purchase_cents' });
    const order = await placeOrder(tx, actor, {
      company_id: job.company_id,
      customer_name: customerName(job),
      comment: texts.replaces(job.number),
      ...acceptBill(pricing, lines, delivered, input.expected_subtotal_cents),
      delivery_method,
      delivery_address,
    });
    await tx.db.insertInto('assembly_replacements').values({ order_id: order.id, assembly_id: id, line_id }).execute();

    await closeAsReplaced(tx, job, line_id);
    const settled = job.status === 'measuring_error' && (await openMisfits(tx, job)).length === 0;
    const now = await changeJob(tx, actor, job, {
      action: 'replacement_ordered',
      ...(settled && { status: 'pending', ...UNPLANNED }),
      details: { line_id, quantity, order_id: order.id },
    });
    await tellPartner(tx, actor, now, news.replaced(lineName(old)));
  });
}
