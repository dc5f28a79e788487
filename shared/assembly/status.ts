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

/** What can still be ordered again. A report that names no line is about any of them. */
export function misfitsOf<L extends { misfit: boolean; replaced: number; quantity: number }>(
  status: AssemblyStatus,
  lines: L[],
): L[] {
  const left = lines.filter(({ replaced, quantity }) => replaced < quantity);
  const named = left.filter(({ misfit }) => misfit);
  return named.length === 0 && status === 'measuring_error' ? left : named;
}
