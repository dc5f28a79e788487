import { type MigrationDb, runDdl } from '../ddl.ts';

export function up(db: MigrationDb): Promise<void> {
  return runDdl(db, 'alter table assembly_handovers add column device_time text;');
}
