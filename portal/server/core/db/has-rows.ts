import { type SelectQueryBuilder, sql } from 'kysely';

export async function hasRows<D, T extends keyof D>(query: SelectQueryBuilder<D, T, object>): Promise<boolean> {
  return (await query.select(sql`1`.as('found')).limit(1).execute()).length > 0;
}
