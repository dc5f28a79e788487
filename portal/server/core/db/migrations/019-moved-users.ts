import { type MigrationDb, runDdl } from '../ddl.ts';

/** A user who has moved loses the notifications of their former company. */
export function up(db: MigrationDb): Promise<void> {
  return runDdl(
    db,
    `delete from notifications where created_at <= (
      select max(created_at) from audit where subject_id = notifications.user_id
      and action in ('user.changed', 'user.roles_changed') and details like '%"company_id":%')`,
  );
}
