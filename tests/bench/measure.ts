/** One line of a bench's table. A row without `met` is there for information. */
export interface Row {
  measure: string;
  ours: string;
  peer?: string;
  target?: string;
  met?: boolean;
}

/** By nearest rank: `percentile(samples, 99)`. */
export function percentile(samples: number[], rank: number): number {
  if (!samples.length) throw new Error('No samples were taken.');
  return samples.toSorted((a, b) => a - b)[Math.max(0, Math.ceil((samples.length * rank) / 100) - 1)];
}

export const median = (samples: number[]) => percentile(samples, 50);
export const mean = (samples: number[]) => samples.reduce((sum, sample) => sum + sample, 0) / samples.length;

/** Milliseconds on the clock. */
export function timed(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}

/** Milliseconds that this process has computed, on all its threads. Other load hardly changes it. */
export function cpuNow(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

/** For synchronous work: the clock, less the time that other processes had the core. */
export function busy(work: () => unknown): number {
  const start = cpuNow();
  const clock = timed(work);
  return Math.min(clock, cpuNow() - start);
}

/** The same for work that is awaited. */
export async function cost(work: () => Promise<unknown>): Promise<number> {
  const [clock, cpu] = [performance.now(), cpuNow()];
  await work();
  return Math.min(performance.now() - clock, cpuNow() - cpu);
}

/** Bytes in use after a full collection. */
export function heapBytes(): number {
  globalThis.gc?.();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** Three significant digits. */
export const figure = (value: number) => value.toLocaleString('en', { maximumSignificantDigits: 3 });
export const ms = (value: number) => `${figure(value)} ms`;
export const megabytes = (bytes: number) => `${figure(bytes / 1e6)} MB`;

/** Markdown, aligned so that it also reads in a terminal. */
export function table(rows: Row[]): string {
  const head = ['Measure', 'Ours', 'Peer', 'Target', 'Met'];
  const body = rows.map(({ measure, ours, peer = '', target = '', met }) => [
    measure,
    ours,
    peer,
    target,
    met === undefined ? '' : met ? 'yes' : 'NO',
  ]);
  const widths = head.map((title, column) => Math.max(title.length, ...body.map((cells) => cells[column].length)));
  return [head, widths.map((width) => '-'.repeat(width)), ...body]
    .map((cells) => `| ${cells.map((cell, column) => cell.padEnd(widths[column])).join(' | ')} |`)
    .join('\n');
}
