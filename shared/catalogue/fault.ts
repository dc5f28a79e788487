import type { Cause } from '../text/cause.ts';

export type Path = (string | number)[];

/** What a check found, and where in the document that it was given. */
export interface Fault {
  severity: 'error' | 'warning';
  path: Path;
  /** The character in an expression, from 1. */
  position?: number;
  cause: Cause;
}

export const error = (path: Path, cause: Cause): Fault => ({ severity: 'error', path, cause });
export const warning = (path: Path, cause: Cause): Fault => ({ severity: 'warning', path, cause });
export const isError = (fault: Pick<Fault, 'severity'>): boolean => fault.severity === 'error';

export function within(prefix: Path, faults: Fault[]): Fault[] {
  return faults.map((fault) => ({ ...fault, path: [...prefix, ...fault.path] }));
}

export { pathText } from '../pricing/sources.ts';
