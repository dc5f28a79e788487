import type { FileRule } from './files/files.ts';
import type { Route } from './http/route.ts';
import type { Task } from './outbox/outbox.ts';
import type { Services } from './services.ts';

/** Work that repeats. Every server process runs it, so it must be safe to run twice at once. */
export interface Job {
  name: string;
  everyMs: number;
  run(services: Services): Promise<unknown>;
}

/** What one folder adds to the server; each has it in its `index.ts`. */
export interface ServerArea {
  routes?: Route[];
  tasks?: Task<never>[];
  jobs?: Job[];
  /** By kind of file. A kind without a rule is served to no one. */
  files?: Record<string, FileRule>;
}
