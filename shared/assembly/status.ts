import { AWAITING_MEASURES } from '../orders/status.ts';

export const ASSEMBLY_STATUS_NAMES = {
  pending: 'Nog te plannen',
  scheduled: 'Ingepland',
  installed: 'Gemonteerd',
  measuring_error: 'Montage met inmeetfout',
} as const;

export type AssemblyStatus = keyof typeof ASSEMBLY_STATUS_NAMES;
export const ASSEMBLY_STATUSES = Object.keys(ASSEMBLY_STATUS_NAMES) as AssemblyStatus[];

/** What the manufacturer's order means for the fitter: nothing will come, or its sizes may still change. */
export const HOLDS = ['cancelled', 'measuring'] as const;
export type Hold = (typeof HOLDS)[number] | null;

export function holdOf(orderStatus: string): Hold {
  return orderStatus === 'Geannuleerd' ? 'cancelled' : orderStatus === AWAITING_MEASURES ? 'measuring' : null;
}

/** Any status can follow any other, so that a slip can be put right; but what was never made was never fitted. */
export function mayBecome(hold: Hold, status: AssemblyStatus): boolean {
  return hold === null || (hold === 'measuring' && (status === 'pending' || status === 'scheduled'));
}

export function shownAssemblyStatus({ status, hold }: { status: AssemblyStatus; hold: Hold }): string {
  return hold === 'cancelled' ? 'Geannuleerd' : ASSEMBLY_STATUS_NAMES[status];
}

export function assemblyPath(id: number): string {
  return `/montageopdracht/${id}`;
}

interface Fitting {
  order_items: { id: string; misfit: boolean; replaced: number; quantity: number }[];
  /** The open reports. One that names no line is about any of them. */
  misfits: { line_id: string | null }[];
}

export function isReported({ misfits }: Pick<Fitting, 'misfits'>, line: { id: string }): boolean {
  return misfits.some(({ line_id }) => line_id === null || line_id === line.id);
}

/** What can still be ordered again. */
export function replaceable<J extends Fitting>(job: J): J['order_items'] {
  return job.order_items.filter((line) => line.replaced < line.quantity && (line.misfit || isReported(job, line)));
}
