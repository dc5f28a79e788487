import type { Services } from '../services.ts';

/** The next number of a series. It rolls back with its transaction, so a series has no gaps and no duplicates. */
export async function nextNumber(tx: Services, name: string): Promise<number> {
  const { value } = await tx.db
    .insertInto('counters')
    .values({ name, value: 1 })
    .onConflict((conflict) => conflict.column('name').doUpdateSet((eb) => ({ value: eb('counters.value', '+', 1) })))
    .returning('value')
    .executeTakeFirstOrThrow();
  return value;
}
