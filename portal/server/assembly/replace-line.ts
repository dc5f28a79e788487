import type * as api from '../../../shared/api/assembly/replacements.ts';
import { newId } from '../../../shared/api/client.ts';
import { customerName } from '../../../shared/api/customers/customers.ts';
import type { InputOf, OutputOf } from '../../../shared/api/endpoint.ts';
import type { Line } from '../../../shared/api/line.ts';
import { replaceable } from '../../../shared/assembly/status.ts';
import { lineName } from '../../../shared/text/names.ts';
import type { CompanyActor } from '../core/actor.ts';
import { conflict, found, invalid, notFound } from '../core/http/errors.ts';
import type { Services } from '../core/services.ts';
import { acceptLines } from '../lines/accept-lines.ts';
import { compared } from '../lines/compare.ts';
import { type Pricing, priceLine } from '../lines/price-line.ts';
import { pricingFor } from '../lines/pricing.ts';
import { resize } from '../lines/resize.ts';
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
  return { ...found(line, texts.lineGone), purchase_cents: null, consumer_cents: null };
}

function attempt(pricing: Pricing, old: Line, given: Sizes['answers']): Trial {
  const engine = pricing.catalogue.products.get(old.product)?.engine;
  if (!engine) return { fields: [], line: null, problem: texts.noSizes };
  const { fields, answers } = resize(engine, old, given);
  if (!answers) return { fields, line: null, problem: fields.some(({ error }) => error) ? null : texts.noSizes };
  const fresh = priceLine(pricing, { ...old, answers });
  const { purchase_cents } = fresh;
  if (purchase_cents === null) return { fields, line: null, problem: fresh.notice };
  return { fields, line: { answers, changes: compared(fresh, old).changes, purchase_cents }, problem: null };
}

export async function tryReplacement(services: Services, actor: CompanyActor, input: Sizes): Promise<Trial> {
  const old = await lineOf(services, actor, await findJob(services, actor, input.id), input.line_id);
  return attempt(await pricingFor(services, actor), old, input.answers);
}

/** Places an order of one line, which is delivered like the first. The customer's total does not change. */
export function replaceLine(
  services: Services,
  actor: CompanyActor,
  { id, line_id, answers, quantity, expected_cents }: InputOf<typeof api.orderReplacement>,
): Promise<void> {
  return withJob(services, actor, id, async (tx, job) => {
    const old = await lineOf(tx, actor, job, line_id);
    requireMayBecome(job, 'measuring_error');
    const fitting = { order_items: await jobLines(tx, job), misfits: await openMisfits(tx, job) };
    const wrong = replaceable(fitting).find((line) => line.id === line_id);
    if (!wrong) throw conflict(texts.noMisfit);
    if (quantity > wrong.quantity - wrong.replaced) throw conflict(texts.left(wrong.quantity - wrong.replaced));

    const pricing = await pricingFor(tx, actor);
    const { line, fields, problem } = attempt(pricing, old, answers);
    const refused = fields.find(({ error }) => error);
    if (!line) throw invalid('answers', refused ? `${refused.title}: ${refused.error}` : (problem ?? texts.noSizes));
    if (line.changes.length === 0) throw invalid('answers', texts.sameSizes);
    const draft = { ...old, id: newId(), answers: line.answers, quantity, expected_cents };
    const { delivery_method, delivery_address } = toOrderRow(await findOrder(tx, job.company_id, job.order_id));
    const order = await placeOrder(tx, actor, {
      company_id: job.company_id,
      customer_name: customerName(job),
      comment: texts.replaces(job.number),
      lines: acceptLines(pricing, [draft], { basis: 'purchase_cents' }),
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
