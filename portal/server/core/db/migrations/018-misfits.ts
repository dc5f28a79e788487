import { sql } from 'kysely';
import { type MigrationDb, runDdl } from '../ddl.ts';

interface Job {
  id: number;
  status: string;
  misfits: string;
  adviser_id: number;
  created_at: string;
}

interface Logged {
  action: string;
  user_id: number | null;
  created_at: string;
  details: string;
}

interface Report {
  line_id: string | null;
  closed: 'replaced' | null;
  logged?: Logged;
}

/** Replays the log for the lines that the assembly order still marks. */
async function reportsOf(db: MigrationDb, job: Job): Promise<Report[]> {
  const log = await sql<Logged>`select action, user_id, created_at, details from audit
    where subject_id = ${job.id} and action like 'assembly.%' order by id`.execute(db);
  const orders = await sql<{ id: number }>`select id from orders join assembly_replacements on order_id = id
    where assembly_id = ${job.id} and status = 'Geannuleerd'`.execute(db);
  const reports = (JSON.parse(job.misfits) as string[]).map((line_id): Report => ({ line_id, closed: null }));
  let unnamed: Logged | undefined;
  for (const logged of log.rows) {
    const { line_ids = [], line_id, order_id } = JSON.parse(logged.details);
    const reported = logged.action === 'assembly.misfit_reported';
    if (reported && line_ids.length === 0) unnamed = logged;
    for (const report of reports) {
      if (reported && line_ids.includes(report.line_id)) Object.assign(report, { closed: null, logged });
      if (logged.action === 'assembly.replacement_ordered' && line_id === report.line_id)
        report.closed = orders.rows.some(({ id }) => id === order_id) ? null : 'replaced';
    }
  }
  const unexplained = job.status === 'measuring_error' && reports.every(({ closed }) => closed);
  return unexplained ? [...reports, { line_id: null, closed: null, logged: unnamed }] : reports;
}

/** Measuring errors become rows of their own. */
export async function up(db: MigrationDb): Promise<void> {
  await runDdl(
    db,
    `
    create table assembly_misfits (
      id serial primary key,
      assembly_id integer not null references assembly_orders (id) on delete cascade,
      line_id text,
      comment_id integer references assembly_comments (id) on delete set null,
      closed text,
      user_id integer not null references users (id),
      created_at text not null
    );
    create index assembly_misfits_by_assembly on assembly_misfits (assembly_id);
    alter table assembly_handovers add column misfit_ids text not null default '[]';
    `,
  );
  const jobs = await sql<Job>`select id, status, misfits, adviser_id, created_at from assembly_orders
    where misfits <> '[]' or status = 'measuring_error' order by id`.execute(db);
  for (const job of jobs.rows) {
    for (const { line_id, closed, logged } of await reportsOf(db, job)) {
      const [user, at] = [logged?.user_id ?? job.adviser_id, logged?.created_at ?? job.created_at];
      // Its description was stored as a comment, just before it.
      const since = logged ? new Date(Date.parse(at) - 5000).toISOString() : at;
      const comment = sql`(select max(id) from assembly_comments
        where assembly_id = ${job.id} and user_id = ${user} and created_at > ${since} and created_at <= ${at})`;
      await sql`insert into assembly_misfits (assembly_id, line_id, comment_id, closed, user_id, created_at)
        values (${job.id}, ${line_id}, ${comment}, ${closed}, ${user}, ${at})`.execute(db);
    }
  }
  await runDdl(db, 'alter table assembly_orders drop column misfits');
}
