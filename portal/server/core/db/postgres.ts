import { Socket } from 'node:net';
import { type Dialect, PostgresDialect, type PostgresPool } from 'kysely';
import pg from 'pg';
import type { Logger } from 'pino';

const CONNECT_MS = 10_000;
/** A write to a standby, which the old primary can become in a failover. */
const READ_ONLY = '25006';

/** With a deadline, no query and no lock outlasts it by much, whatever becomes of the other end. */
export function postgresDialect(connectionString: string, log: Logger, deadlineMs?: number): Dialect {
  const types = new pg.TypeOverrides();
  // Counts, sums and cents arrive as text otherwise; all stay far below 2^53.
  types.setTypeParser(pg.types.builtins.INT8, Number);
  types.setTypeParser(pg.types.builtins.NUMERIC, Number);
  const sockets = new Set<Socket>();
  const pool = new pg.Pool({
    connectionString,
    types,
    keepAlive: true,
    allowExitOnIdle: true,
    connectionTimeoutMillis: deadlineMs ?? CONNECT_MS,
    // PostgreSQL itself ends a slow statement first, so this one passing means that it is silent.
    query_timeout: deadlineMs && 1.2 * deadlineMs,
    stream(): Socket {
      const socket = new Socket();
      sockets.add(socket.once('close', () => sockets.delete(socket)));
      return socket;
    },
    // Not as startup parameters, which PgBouncer refuses. The second frees the locks of a connection that we gave up.
    async onConnect(client): Promise<void> {
      if (!deadlineMs) return;
      await client.query(
        `set statement_timeout = ${deadlineMs}; set idle_in_transaction_session_timeout = ${3 * deadlineMs}`,
      );
    },
  });
  // Without listeners, a dropped connection ends the process.
  pool.on('error', (error) => log.warn({ err: error.message }, 'lost an idle database connection'));
  pool.on('connect', (client) => client.on('error', () => {}));

  /** The other connections lead to the same place, and each would take a whole deadline to find that out. */
  function startAfresh(error: NodeJS.ErrnoException): never {
    if (error.message === 'Query read timeout' || error.code === READ_ONLY)
      for (const socket of sockets) socket.destroy();
    throw error;
  }

  async function connect(): Promise<object> {
    const client = await pool.connect();
    return {
      query: (sql: string, values: unknown[]) => client.query(sql, values).catch(startAfresh),
      release: (broken?: boolean) => client.release(broken),
    };
  }

  return new PostgresDialect({ pool: { connect, end: () => pool.end() } as PostgresPool });
}
