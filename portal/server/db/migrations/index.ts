import type { Migration } from 'kysely';
import * as core from './001-core.ts';
import * as content from './005-content.ts';
import * as leads from './006-leads.ts';

/** Run in the order of their names. A released migration never changes. */
export const migrations: Record<string, Migration> = {
  '001-core': core,
  '006-leads': leads,
  '005-content': content,
};
