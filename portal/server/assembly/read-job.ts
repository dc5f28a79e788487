import type { AssemblyLine, AssemblyOrder, Supply } from '../../../shared/api/assembly/assembly-order.ts';
import { withoutPrices } from '../../../shared/api/line.ts';
import { shownStatus } from '../../../shared/orders/status.ts';
import { toEuros } from '../../../shared/pricing/money.ts';
import { fullName } from '../../../shared/text/names.ts';
import type { Actor } from '../core/actor.ts';
import { fromJson, toJson } from '../core/db/values.ts';
import type { Services } from '../core/services.ts';
import { activeUser } from '../orders/assembly-of.ts';
import { findOrder, orderLines, type StoredOrder, selectOrders } from '../orders/read-orders.ts';
import { misfitsOf, openMisfits } from './misfits.ts';
import { adviserOf } from './people.ts';
import { isDealerOf, type Job, toAssemblyRow } from './stored-job.ts';

function replacementsOf(services: Services, job: Job): Promise<(StoredOrder & { line_id: string })[]> {
  return selectOrders(services, job.company_id)
    .innerJoin('assembly_replacements', 'assembly_replacements.order_id', 'orders.id')
    .select('line_id')
    .where('assembly_id', '=', job.id)
    .where('orders.status', '!=', 'Geannuleerd')
    .orderBy('orders.id')
    .execute();
}

/** The one way that lines get into an assembly order, and it leaves their prices behind. */
export async function jobLines(services: Services, job: Job): Promise<AssemblyLine[]> {
  const misfits = (await misfitsOf(services, job)).filter(
    ({ closed }) => !closed || (closed === 'replaced' && job.status !== 'installed'),
  );
  const linesOf = async (orderId: number, replacement_in: string | null): Promise<AssemblyLine[]> =>
    (await orderLines(services, orderId)).map((line) => ({
      ...withoutPrices(line),
      misfit: misfits.some(({ line_id }) => line_id === line.id),
      replaced: 0,
      replacement_in,
    }));
  const lines = await linesOf(job.order_id, null);
  for (const { id, number, line_id } of await replacementsOf(services, job)) {
    const added = await linesOf(id, number);
    const place = lines.findIndex((line) => line.id === line_id);
    const original = lines[place];
    if (original) original.replaced += added[0]?.quantity ?? 0;
    lines.splice(original ? place + 1 : lines.length, 0, ...added);
  }
  return lines;
}

function toSupply(order: StoredOrder): Supply {
  return {
    number: order.number,
    id: order.order_id_isp,
    delivery_date: order.delivery_date_isp,
    status: shownStatus(order),
    delivery_condition: order.delivery_condition,
  };
}

async function commentsOf({ db }: Services, job: Job): Promise<AssemblyOrder['comments']> {
  const rows = await db
    .selectFrom('assembly_comments as comments')
    .innerJoin('users', 'users.id', 'comments.user_id')
    .select(['comments.id', 'text', 'comments.created_at', 'first_name', 'last_name'])
    .where('assembly_id', '=', job.id)
    .orderBy('comments.id')
    .execute();
  return rows.map(({ first_name, last_name, ...comment }) => ({
    ...comment,
    author: fullName({ first_name, last_name }),
  }));
}

async function dealersPart(services: Services, job: Job): Promise<Pick<AssemblyOrder, 'price' | 'dealer'>> {
  const partner = await activeUser(services, job.user_id);
  return {
    price: job.price_cents === null ? null : toEuros(job.price_cents),
    dealer: {
      order_id: job.order_id,
      quote_id: job.quote_id,
      partner: partner && { phone_number: partner.phone_number, email: partner.email },
    },
  };
}

export async function presentJob(services: Services, actor: Actor, job: Job): Promise<AssemblyOrder> {
  const misfits = await openMisfits(services, job);
  const handovers = await services.db
    .selectFrom('assembly_handovers')
    .select(['name', 'remark', 'pdf_path', 'device_time', 'created_at', 'misfit_ids'])
    .where('assembly_id', '=', job.id)
    .orderBy('id')
    .execute();
  return {
    ...toAssemblyRow(job),
    assembly: {
      id: job.id,
      status: job.status,
      title: job.title,
      content: job.content,
      images: fromJson(job.images),
      photos: fromJson(job.photos),
      user_id: job.user_id,
      desired_installation_date: job.desired_installation_date,
      desired_installation_comment: job.desired_installation_comment,
    },
    order_items: await jobLines(services, job),
    misfits,
    question_answers: fromJson(job.intake),
    va: await adviserOf(services, job),
    isp: toSupply(await findOrder(services, job.company_id, job.order_id)),
    replacements: (await replacementsOf(services, job)).map(toSupply),
    comments: await commentsOf(services, job),
    handovers: handovers.map(({ misfit_ids: _, ...handover }) => handover),
    handed_over: job.handed_over === 1 && job.status === 'installed',
    handed_over_partly: misfits.length > 0 && handovers.at(-1)?.misfit_ids === toJson(misfits.map(({ id }) => id)),
    ...(isDealerOf(actor, job) ? await dealersPart(services, job) : { price: null, dealer: null }),
  };
}
