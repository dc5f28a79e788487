import type { AuditAction } from '../../../shared/audit/actions.ts';
import type { FileRule } from './files/files.ts';
import type { Downloadable } from './http/download.ts';
import type { Route } from './http/route.ts';
import type { Task } from './outbox/outbox.ts';
import type { Reaction } from './record.ts';
import type { Services } from './services.ts';

/** Work that repeats. Every server process runs it, so it must be safe to run twice at once. */
export interface Routine {
  name: string;
  everyMs: number;
  /** Its first run is at the start, and not some seconds later. */
  atOnce?: boolean;
  run(services: Services): Promise<unknown>;
}

/** What one folder adds to the server; each has it in its `index.ts`. */
export interface ServerArea {
  routes?: Route[];
  tasks?: Task<never>[];
  routines?: Routine[];
  /** By kind of file. A kind without a rule is served to no one. */
  files?: Record<string, FileRule>;
  /** Documents that are made when their mail is sent, by the key that holds the record's id: `{name, order_id}`. */
  attachments?: Record<string, (services: Services, id: number) => Promise<Downloadable>>;
  /** How it follows the areas before it, which cannot call it. */
  on?: Partial<Record<AuditAction, Reaction>>;
}
