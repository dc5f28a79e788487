import type { Compilable, CompiledQuery } from 'kysely';
import type { Db } from './schema.ts';

const KEY = '\0key';

/**
 * A query for one row by a key, for what nearly every request reads. Its SQL is built once, which costs more than
 * running it; the row is read afresh each time.
 */
export function lookup<Row>(
  build: (db: Db, key: string) => Compilable<Row>,
): (db: Db, key: string) => Promise<Row | undefined> {
  const byDialect = new WeakMap<object, CompiledQuery<Row>>();
  return async (db, key) => {
    const { adapter } = db.getExecutor();
    const query = byDialect.get(adapter) ?? build(db, KEY).compile();
    byDialect.set(adapter, query);
    const parameters = query.parameters.map((value) => (value === KEY ? key : value));
    return (await db.executeQuery<Row>({ ...query, parameters })).rows[0];
  };
}
