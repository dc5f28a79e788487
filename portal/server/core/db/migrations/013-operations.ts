import { type MigrationDb, runDdl } from '../ddl.ts';

export function up(db: MigrationDb): Promise<void> {
  return runDdl(db, 'create table installation (key text primary key, value text not null)');
}
