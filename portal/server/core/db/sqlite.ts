import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from 'kysely';
import Database from 'libsql';
import { breathe } from '../threads/breathe.ts';

const CACHED_STATEMENTS = 500;
const WAIT_MS = 20_000;

/** libsql aborts the process on a bound boolean, and throws on a Date. */
function bindable(value: unknown): unknown {
  if (typeof value === 'boolean') return Number(value);
  return value instanceof Date ? value.toISOString() : (value ?? null);
}

function executor(database: Database.Database): <R>(compiled: CompiledQuery) => QueryResult<R> {
  const statements = new Map<string, { statement: Database.Statement; reads: boolean }>();
  return <R>({ sql, parameters }: CompiledQuery): QueryResult<R> => {
    const values = parameters.map(bindable);
    const cached = statements.get(sql);
    const statement = cached?.statement ?? database.prepare(sql);
    const reads = cached?.reads ?? statement.columns().length > 0;
    // A statement that failed is not used again.
    statements.delete(sql);
    const result = reads
      ? { rows: statement.all(values) as R[] }
      : { rows: [], numAffectedRows: BigInt(statement.run(values).changes) };
    if (statements.size >= CACHED_STATEMENTS) statements.clear();
    statements.set(sql, cached ?? { statement, reads });
    return result;
  };
}

function streamQuery(): never {
  throw new Error('SQLite results are not streamed');
}

function locked(): Error {
  const message = 'The database stayed locked. Inside a transaction, use the services that it hands you.';
  return Object.assign(new Error(message), { code: 'SQLITE_BUSY' });
}

/**
 * One connection writes, handed out in turn. While it is taken, a second one reads what was last committed. Long work
 * breathes between its statements, so only other writers wait for a long transaction.
 */
function createDriver(file: string): Driver {
  const database = new Database(file);
  database.exec(
    'pragma busy_timeout = 10000; pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on',
  );
  // Otherwise what was erased stays readable in the file's free space.
  database.exec('pragma secure_delete = on');
  // The usual 2 MB makes a large import write its index pages many times over.
  database.exec('pragma cache_size = -16000');
  // An insert of many rows first copies each page that it changes, by default to a file.
  database.exec('pragma temp_store = memory');
  const second = new Database(file);
  second.exec('pragma busy_timeout = 10000; pragma query_only = on');
  const [write, read] = [executor(database), executor(second)];
  const waiting: (() => void)[] = [];
  let writer: DatabaseConnection | undefined;

  function takeTurn(connection: DatabaseConnection): Promise<void> {
    return new Promise((resolve, reject) => {
      const turn = (): void => {
        clearTimeout(timer);
        writer = connection;
        resolve();
      };
      const timer = setTimeout(() => {
        waiting.splice(waiting.indexOf(turn), 1);
        reject(locked());
      }, WAIT_MS);
      waiting.push(turn);
    });
  }

  async function executeQuery<R>(this: DatabaseConnection, compiled: CompiledQuery): Promise<QueryResult<R>> {
    const pause = breathe();
    if (pause) await pause;
    if (writer === this) return write(compiled);
    if (compiled.query.kind === 'SelectQueryNode') return (writer ? read : write)(compiled);
    if (writer) await takeTurn(this);
    else writer = this;
    return write(compiled);
  }

  const run = async (connection: DatabaseConnection, sql: string): Promise<void> =>
    void (await connection.executeQuery(CompiledQuery.raw(sql)));

  return {
    async init(): Promise<void> {},
    acquireConnection: async () => ({ executeQuery, streamQuery }),
    async releaseConnection(connection): Promise<void> {
      if (writer !== connection) return;
      writer = undefined;
      waiting.shift()?.();
    },
    // Taking the write lock at once means that another process cannot make the transaction fail halfway.
    beginTransaction: (connection) => run(connection, 'begin immediate'),
    commitTransaction: (connection) => run(connection, 'commit'),
    async rollbackTransaction(connection): Promise<void> {
      // A full disk rolls back by itself; a second rollback would hide that error.
      if (writer === connection && database.inTransaction) await run(connection, 'rollback');
    },
    async destroy(): Promise<void> {
      second.close();
      try {
        database.exec('pragma wal_checkpoint(passive)');
      } catch {
        // A full disk. What is committed is safe in the log, from where the next start reads it.
      }
      database.close();
    },
  };
}

class TransactionalAdapter extends SqliteAdapter {
  /** SQLite can, and this makes Kysely run migrations in a transaction. */
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

export function sqliteDialect(file: string): Dialect {
  return {
    createAdapter: () => new TransactionalAdapter(),
    createDriver: () => createDriver(file),
    createIntrospector: (db) => new SqliteIntrospector(db),
    createQueryCompiler: () => new SqliteQueryCompiler(),
  };
}
