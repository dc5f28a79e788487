import { setTimeout as sleep } from 'node:timers/promises';
import { beforeAll, vi } from 'vitest';
import * as render from '../../portal/server/core/pdf/render.ts';

/** Until the function that it returns is called, a PDF is defined but not laid out: that is most of a sale's work. */
export function skipLayout() {
  // The wait keeps the gap in which another request can come between.
  const spy = vi.spyOn(render, 'renderPdf').mockImplementation(() => sleep(5, Buffer.from('%PDF-1.5\n%%EOF\n')));
  return () => spy.mockRestore();
}

/** For a file whose tests read no PDF. */
export const blankPdfs = () => beforeAll(skipLayout);
