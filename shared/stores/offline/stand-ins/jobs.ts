import * as api from '../../../api/assembly/assembly.ts';
import type { AssemblyOrder } from '../../../api/assembly/assembly-order.ts';
import { ApiError } from '../../../api/client.ts';
import { customerName } from '../../../api/customers/customers.ts';
import { ASSEMBLY_STATUS_NAMES, ASSEMBLY_STATUSES, type AssemblyStatus } from '../../../assembly/status.ts';
import { localId } from '../../../offline/local-ids.ts';
import { dayOf } from '../../../text/dates.ts';
import { fullName } from '../../../text/names.ts';
import { texts, changeTitles as titles } from '../texts.ts';
import { type Change, pathOf, reader, type StandIns, type View, writerOf } from '../types.ts';
import { pageOf } from './page-of.ts';

const writer = writerOf<AssemblyOrder>();
const record = ({ id }: { id: number }): string => pathOf(api.getAssemblyOrder, { id });

const signed = ({ at }: Change, { user }: View): { author: string; created_at: string } => ({
  author: fullName(user),
  created_at: new Date(at).toISOString(),
});

function commented(job: AssemblyOrder, text: string | undefined, change: Change, view: View): AssemblyOrder {
  return text
    ? { ...job, comments: [...job.comments, { id: localId(change.at), text, ...signed(change, view) }] }
    : job;
}

function inStatus(job: AssemblyOrder, status: AssemblyStatus, more?: Partial<AssemblyOrder>): AssemblyOrder {
  const next = { ...job, status, assembly: { ...job.assembly, status }, ...more };
  return { ...next, misfit_open: next.misfits.length > 0, handed_over: next.handed_over && status === 'installed' };
}

function withMisfits(job: AssemblyOrder, misfits: AssemblyOrder['misfits']): AssemblyOrder {
  const order_items = job.order_items.map((line) => ({
    ...line,
    misfit: misfits.some(({ line_id }) => line_id === line.id) || (line.misfit && line.replaced > 0),
  }));
  return { ...job, misfits, order_items, handed_over_partly: false };
}

function withStatus(view: View, status?: AssemblyStatus): AssemblyOrder[] {
  const has = (job: AssemblyOrder): boolean => (status === 'measuring_error' ? job.misfit_open : job.status === status);
  return view.all(api.getAssemblyOrder).filter((job) => !status || (job.hold !== 'cancelled' && has(job)));
}

const readers = [
  reader(api.listAssemblyOrders, ({ upcoming, status, ...query }, view) => {
    const today = dayOf(new Date());
    const jobs = withStatus(view, upcoming ? 'scheduled' : status).filter(
      ({ planned_date }) => !upcoming || (planned_date ?? '') >= today,
    );
    return pageOf(jobs, upcoming ? { ...query, sort_by: 'planned_date', sort_order: 'asc' } : query, {
      words: ({ customer, number, dealer_name }) => [...Object.values(customer), number, dealer_name],
      sorts: {
        customer_name: ({ customer }) => customer.last_name || customerName(customer),
        place: ({ customer }) => customer.place,
        planned_date: ({ planned_date, planned_from }) => `${planned_date ?? ''} ${planned_from}`,
      },
    });
  }),
  reader(api.listAssemblyStatuses, (_, view) =>
    ASSEMBLY_STATUSES.map((status) => ({
      status,
      name: ASSEMBLY_STATUS_NAMES[status],
      count: withStatus(view, status).length,
    })),
  ),
];

const writers = [
  writer(api.saveAssemblyOrder, {
    title: titles.job,
    record,
    apply: (job, { assembly, customer, comment }, change, view) => ({
      ...commented(job, comment, change, view),
      assembly: { ...job.assembly, ...assembly },
      customer: { ...job.customer, ...customer },
    }),
  }),
  writer(api.setAssemblyStatus, {
    title: titles.status,
    record,
    apply(before, { status, line_ids = [], comment, drop_date }, change, view) {
      const job = commented(before, comment, change, view);
      if (status === 'measuring_error') {
        const report = { text: comment ?? '', ...signed(change, view) };
        const added = line_ids.map((line_id, place) => ({ id: localId(change.at, place), line_id, ...report }));
        return inStatus(withMisfits(job, [...job.misfits, ...added]), status);
      }
      const unplanned = status === 'pending' && (job.status === 'scheduled' || drop_date);
      return inStatus(job, status, unplanned ? { planned_date: null, planned_from: '', planned_until: '' } : {});
    },
    learn: ({ misfits }, { line_ids = [] }, { at }) =>
      line_ids.map((id, place) => [localId(at, place), misfits.findLast(({ line_id }) => line_id === id)?.id]),
  }),
  writer(api.solveMisfit, {
    title: titles.solved,
    record,
    apply(before, { misfit_id, comment }, change, view) {
      const open = before.misfits.filter(({ id }) => id !== misfit_id);
      const job = withMisfits(commented(before, comment, change, view), open);
      const settled = job.status === 'measuring_error' && open.length === 0;
      return inStatus(job, settled ? (job.planned_date ? 'scheduled' : 'pending') : job.status);
    },
  }),
  writer(api.planAssembly, {
    title: titles.plan,
    record,
    prepare(input) {
      const { planned_from: from, planned_until: until } = input;
      if (until && !(from && from < until))
        throw new ApiError(422, { message: texts.hours, errors: { planned_from: [texts.hours] } });
      return input;
    },
    apply: (job, { planned_date, planned_from = '', planned_until = '' }) =>
      inStatus(job, 'scheduled', { planned_date, planned_from, planned_until }),
  }),
  writer(api.handOverAssembly, {
    title: titles.handover,
    record,
    apply(job, { name, remark = '', device_time = null }, { at }) {
      const handover = { name, remark, device_time, pdf_path: '', created_at: new Date(at).toISOString() };
      const handovers = [...job.handovers, handover];
      return job.misfit_open
        ? inStatus(job, 'measuring_error', { handovers, handed_over_partly: true })
        : inStatus(job, 'installed', { handovers, handed_over: true });
    },
  }),
];

export const jobs: StandIns = { readers, writers };
