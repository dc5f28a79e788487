import type { Line, LineChange, LineDraft } from '../../../shared/api/line.ts';

/** A field that the change leaves out stays as it is. */
export function applyChange(line: Line, change: LineChange): LineDraft {
  return { ...line, ...Object.fromEntries(Object.entries(change).filter(([, value]) => value !== undefined)) };
}
