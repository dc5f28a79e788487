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

const CACHED_STATEMENTS = 500;
const WAIT_MS = 20_000;

/** libsql aborts the process on a bound boolean, and throws on a Date. */
function bindable(value: unknown): unknown {
  if (typeof value === 'boolean') return Number(value);
  return value instanceof Date ? value.toISOString() : (value ?? null);
}

function connect(database: Database.Database): DatabaseConnection {
  const statements = new Map<string, { statement: Database.Statement; reads: boolean }>();
  return {
    async executeQuery<R>({ sql, parameters }: CompiledQuery): Promise<QueryResult<R>> {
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
    },
    streamQuery(): never {
      throw new Error('SQLite results are not streamed');
    },
  };
}

/** One connection, handed out in turn. */
function createDriver(file: string): Driver {
  const database = new Database(file);
  database.exec(
    'pragma busy_timeout = 10000; pragma journal_mode = wal; pragma synchronous = full; pragma foreign_keys = on',
  );
  // Otherwise what was erased stays readable in the file's free space.
  database.exec('pragma secure_delete = on');
  const connection = connect(database);
  const waiting: (() => void)[] = [];
  let taken = false;
  const run = async (sql: string): Promise<void> => void (await connection.executeQuery(CompiledQuery.raw(sql)));

  return {
    async init(): Promise<void> {},
    async acquireConnection(): Promise<DatabaseConnection> {
      if (taken) {
        await new Promise<void>((resolve, reject) => {
          const turn = (): void => resolve(clearTimeout(timer));
          const timer = setTimeout(() => {
            waiting.splice(waiting.indexOf(turn), 1);
            reject(new Error('The database stayed locked. Inside a transaction, use the services that it hands you.'));
          }, WAIT_MS);
          waiting.push(turn);
        });
      }
      taken = true;
      return connection;
    },
    async releaseConnection(): Promise<void> {
      const next = waiting.shift();
      if (next) next();
      else taken = false;
    },
    // Taking the write lock at once means that another process cannot make the transaction fail halfway.
    beginTransaction: () => run('begin immediate'),
    commitTransaction: () => run('commit'),
    async rollbackTransaction(): Promise<void> {
      // A full disk rolls back by itself; a second rollback would hide that error.
      if (database.inTransaction) await run('rollback');
    },
    async destroy(): Promise<void> {
      database.exec('pragma wal_checkpoint(passive)');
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
